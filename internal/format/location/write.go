package location

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Name is a short form for a title, with every digit that the position has.
func Name(cell physics.CellID, at mgl32.Vec3) string {
	return cell.String() + " " + Bracketed(at)
}

// Bracketed is a position as a location's name has it.
func Bracketed(at mgl32.Vec3) string {
	return fmt.Sprintf("[%s %s %s]", text.Exact(at[0]), text.Exact(at[1]), text.Exact(at[2]))
}

// Line is as the game prints a location, and as @teleloc takes one. The position counts from the
// corner of the landblock origin. Without a cell it is in the land cell under that.
func Line(cell physics.CellID, origin uint16, at mgl32.Vec3, facing mgl32.Vec2) string {
	landblock := cell.Landblock()
	if cell == 0 {
		landblock = LandblockUnder(at, origin)
	}
	at = at.Sub(Corner(landblock, origin))
	if cell == 0 {
		cell = landCell(landblock, at[0], at[1])
	}
	fromNorth := math.Atan2(0-float64(facing[0]), float64(facing[1]))
	z, w := math.Sincos(fromNorth / 2)
	return fmt.Sprintf("%s [%f %f %f] %f 0.000000 0.000000 %f", cell, at[0], at[1], at[2], w, z)
}
