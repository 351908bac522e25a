package spawn

import (
	"slices"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// Start is a named starting point on the sample island.
type Start struct {
	Name, Title string
	KeyTick     int
	location    string
	Note        string
}

// Starts are in the order of the menu. A test holds each note against its run.
var Starts = []Start{
	{
		Name: "door", Title: "A cottage's door", KeyTick: 53,
		location: "0x6746000A [36 24 15.005] 1 0 0 0",
		Note:     "The body runs in at the door. At tick 53 it leaves the land cell for the hall, which is a cell of its own.",
	},
	{
		Name: "cellar", Title: "The cellar ramp", KeyTick: 30,
		location: "0x67460102 [39.9 32.3 15.025] 1 0 0 0",
		Note:     "The body runs down a ramp to 2.7 m below the terrain, which is not solid from inside a room.",
	},
	{
		Name: "stairs", Title: "The yard's stairs", KeyTick: 33,
		location: "0x67460024 [105 85.4 15.005] 0.326 0 0 -0.945",
		Note:     "The stairs are one object. The body steps up seven times, and sticks at a wall on the top, 2.1 m above the yard.",
	},
	{
		Name: "lake", Title: "The lake", KeyTick: 46,
		location: "0x66470021 [100 18 6.13] 1 0 0 0",
		Note:     "The body wades in. Water only lets it sink below the terrain: by 45 cm at first, and by 90 cm from tick 46, in a cell with four wet corners.",
	},
	{
		Name: "crag", Title: "The crag", KeyTick: 34,
		location: "0x67450005 [8 109 9.42] 0.707107 0 0 0.707107",
		Note:     "The crag belongs to the next landblock, and reaches over the edge. It stops the body under the retail rules. Compare with ace, which walks through it.",
	},
	{
		Name: "dungeon", Title: "The dungeon", KeyTick: 23,
		location: "0x01B50100 [30 -58 0.005] 1 0 0 0",
		Note:     "A dungeon has rooms and no terrain. At tick 23 the body leaves the first room for a passage, where it meets the furniture.",
	},
}

// FindStart looks a starting point up by its name.
func FindStart(name string) (Start, error) {
	var names []string
	for _, start := range Starts {
		names = append(names, start.Name)
	}
	i, err := text.Choose("starting point", name, names)
	if err != nil {
		return Start{}, err
	}
	return Starts[i], nil
}

// FixtureName is the title that its fixture has.
func (s Start) FixtureName() string { return "Sample island: " + s.Title }

// Fixture needs the worlds of the sample island.
func (s Start) Fixture(island Worlds) (*fixture.Fixture, error) {
	l, err := location.Find(s.location)
	if err != nil {
		return nil, err
	}
	f, _, err := Fixture(l, island)
	if err != nil {
		return nil, err
	}
	f.Name = s.FixtureName()
	f.Note = s.Note
	return f, nil
}

var islandLandblocks = []uint16{0x6645, 0x6646, 0x6647, 0x6745, 0x6746, 0x6747, 0x6845, 0x6846, 0x6847, 0x01B5}

// OnIsland reports whether a cell is of the sample island's land or dungeon, and not of its sea or beyond.
func OnIsland(cell physics.CellID) bool { return slices.Contains(islandLandblocks, cell.Landblock()) }
