package edit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// followCell finds the cell of a start that has moved. One that has left the rooms for the solid
// rock keeps its cell, as the terrain is far away.
func followCell(f *fixture.Fixture) {
	const nearGround = 3 // m
	before := cmp.Or(f.Body.Cell, f.Place)
	if !f.IsAtPlace() {
		f.Body.Cell = 0 // the run finds it
		return
	}
	place, err := f.Plan.Place(f.Place, f.World)
	if place == nil || err != nil {
		return
	}
	at := f.Body.Position
	cell := physics.NewMover(place, f.Body.Body, physics.Retail).CellAt(at, before)
	isInRock := before.IsRoom() && !cell.IsRoom() && mgl32.Abs(place.TerrainAt(at[0], at[1]).HeightAt(at[0], at[1])-at[2]) > nearGround
	if cell != 0 && !isInRock {
		f.StartInCell(cell)
	}
}

// standAt takes "x y z", and perhaps a cell after them.
func standAt(f *fixture.Fixture, value string) (notice string, err error) {
	point, cell, hasCell := strings.Cut(value, " 0x")
	at, err := parsePoint(point)
	if err != nil {
		return "", err
	}
	f.Body.Position = thousandths(at)
	f.Body.Velocity = mgl32.Vec3{}
	ground(&f.Body)
	notice = "The body now starts at " + text.Vector(f.Body.Position, 2)
	if hasCell {
		id, err := location.ParseCell("0x" + cell)
		if err != nil {
			return "", err
		}
		f.StartInCell(id)
		notice += fmt.Sprintf(", in cell %s", id)
	}
	return notice + ". Back undoes that.", nil
}

// keepNameTrue renames a fixture that is named after its start, when that has moved.
func keepNameTrue(original, edited *fixture.Fixture) {
	if original.IsAtPlace() && edited.Name == location.Name(original.Place, original.Body.Position) {
		edited.Name = location.Name(edited.Place, edited.Body.Position)
	}
}
