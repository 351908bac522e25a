package location

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

func TestALineIsInItsOwnLandblockAndReadsBack(t *testing.T) {
	for _, c := range []struct {
		cell, want physics.CellID
		at, own    mgl32.Vec3
	}{
		{0x66460039, 0x66460039, mgl32.Vec3{-5, 5, 15}, mgl32.Vec3{187, 5, 15}},
		{0, 0x67470001, mgl32.Vec3{5, 200, 1}, mgl32.Vec3{5, 8, 1}},
		{0x67460100, 0x67460100, mgl32.Vec3{33, -59, 0.005}, mgl32.Vec3{33, -59, 0.005}},
	} {
		for _, facing := range []mgl32.Vec2{{0, 1}, {1, 0}, {0, -1}, {-0.6, 0.8}} {
			line := Line(c.cell, 0x6746, c.at, facing.Mul(4))
			read, err := Find("@teleloc " + line)
			if err != nil || read.Cell != c.want || read.Position != c.own || read.Facing.Sub(facing).Len() > 1e-5 {
				t.Errorf("%s reads as %+v, %v", line, read, err)
			}
		}
	}
}
