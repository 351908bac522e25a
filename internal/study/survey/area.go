package survey

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
	"slopelab/trace"
)

// Area is what is searched: a circle, or without a Radius a landblock's square and all its rooms.
type Area struct {
	Centre    mgl32.Vec3
	Radius    float32
	Landblock uint16
}

func (a Area) holds(p place) bool {
	if a.Radius == 0 {
		return p.cell.Landblock() == a.Landblock
	}
	return p.position.Sub(a.Centre).Vec2().Len() <= a.Radius
}

// start is where the search may begin.
type start struct {
	fixture *fixture.Fixture
	// asked is a cell and a position to teleport the fixture's body to, if no move has led into that cell.
	cell  physics.CellID
	asked mgl32.Vec3
}

// Landblock is a fixture for BeginLandblock, which still needs its World.
func Landblock(id uint16) *fixture.Fixture {
	f := fixture.New()
	f.Place = location.LandCell(id, 0, 0)
	f.Ticks = 1
	return f
}

// BeginLandblock starts a search of the whole landblock that a fixture's place is in, with its body,
// rules and speeds. Players come in from every side, so it starts from each land cell of the border
// that it has not reached by then. In a dungeon it starts likewise from each room.
func BeginLandblock(f *fixture.Fixture, options Options) (*Survey, error) {
	runner, err := trace.NewRunner(f)
	if err != nil {
		return nil, err
	}
	const middle = location.BlockSize / 2
	area := Area{Centre: mgl32.Vec3{middle, middle, 0}, Landblock: f.Place.Landblock()}
	var starts []start
	blocks, _ := runner.World.Landblocks()
	for i := range blocks {
		switch block := &blocks[i]; {
		case block.ID != area.Landblock:
		case isDungeon(block):
			starts = startsInRooms(f, runner.World, block)
		case hasDungeon(block):
			starts = append(startsOnBorder(f, runner.World), startsInRooms(f, runner.World, block)...)
		default:
			starts = startsOnBorder(f, runner.World)
		}
	}
	return begin(f, runner, area, starts, options)
}

// hasDungeon is true if a landblock has rooms that no door leads to.
func hasDungeon(block *physics.Landblock) bool {
	return len(block.Rooms) > 0 && len(block.Buildings) == 0
}

// isDungeon is true if the terrain is only a filler as well.
func isDungeon(block *physics.Landblock) bool {
	return hasDungeon(block) && block.Heights == [9][9]float32{}
}

func startsOnBorder(f *fixture.Fixture, world *physics.World) (starts []start) {
	const last = location.BlockSize/physics.CellSize - 1
	across := func(i int) float32 {
		switch i {
		case 0:
			return 1
		case last:
			return location.BlockSize - 1
		}
		return (float32(i) + 0.5) * physics.CellSize
	}
	for i := range last + 1 {
		for j := range last + 1 {
			if min(i, j) == 0 || max(i, j) == last {
				x, y := across(i), across(j)
				at := mgl32.Vec3{x, y, world.TerrainAt(x, y).HeightAt(x, y)}
				starts = append(starts, start{f, location.LandCell(f.Place.Landblock(), i, j), at})
			}
		}
	}
	return starts
}

// startsInRooms is over the middle of each room's largest piece of floor.
func startsInRooms(f *fixture.Fixture, world *physics.World, block *physics.Landblock) (starts []start) {
	for _, room := range block.Rooms {
		cell := location.CellIn(block.ID, room.Number)
		mesh, hasMesh := world.RoomMesh(cell)
		floors := slices.DeleteFunc(world.MeshFaces(mesh), func(face physics.Face) bool { return !face.Plane.Walkable() })
		if hasMesh && len(floors) > 0 {
			const above = 0.1 // m
			middle := middleOf(slices.MaxFunc(floors, bySize).Corners)
			starts = append(starts, start{f, cell, middle.Add(mgl32.Vec3{0, 0, above})})
		}
	}
	return starts
}

func middleOf(points []mgl32.Vec3) (middle mgl32.Vec3) {
	for _, p := range points {
		middle = middle.Add(p.Mul(1 / float32(len(points))))
	}
	return middle
}

// useNextStart plans a wave of one move, which lets the body come to rest.
func (s *Survey) useNextStart() bool {
	if len(s.starts) == 0 {
		return false
	}
	next := s.starts[0]
	s.starts = s.starts[1:]
	f, state := next.fixture, s.runner.Frame.State
	if next.cell != 0 {
		if s.graph.visited[next.cell] {
			return true
		}
		f = f.Clone()
		f.Body = fixture.Body{Body: f.Body.Body, Position: next.asked}
		f.StartInCell(next.cell)
		_, refusal := spawn.Put(f)
		if state = f.Start(s.runner.Mover); refusal != nil || !state.Walkable {
			return true
		}
	}
	s.wave.begin([]trial{{origin: origin{from: noStop, start: f}, state: state}})
	return true
}
