package edit

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/study/dump"
)

// addDump puts a room where its dump says, if the fixture reaches there. A mesh has no position,
// and goes in the body's way.
func addDump(f *fixture.Fixture, tick int, data []byte) (notice string, err error) {
	d, err := dump.Parse(data)
	if err != nil {
		return "", err
	}
	o := worlddef.Object{Name: d.Name(), Collider: worlddef.Collider{Mesh: &worlddef.Mesh{Polygons: d.Polygons}}}
	if d.Frame.Rotation != mgl32.QuatIdent() {
		o.Rotation = d.Frame.Rotation
	}
	o.Position = d.Frame.Origin.Add(cornerIn(f, d.Cell.Landblock()))
	where := fmt.Sprintf("where its dump puts it, %s from the body's start", text.Length(o.Position.Sub(f.Body.Position).Len()))
	if d.Cell == 0 || !canHold(f, o) {
		spot, err := spotAhead(f, tick, o.Collider)
		if err != nil {
			return "", err
		}
		o.Position = spot.Position
		where = "in the body's way"
		if d.Cell != 0 {
			where += ", as this fixture does not reach to where its dump puts it"
		}
	}
	put(f, o, nil)
	return fmt.Sprintf("Added %s of %s as an object, %s. A dump has no tree, so they are tested in the order of its list.",
		text.Count(len(d.Polygons), "polygon"), o.Name, where), nil
}

// cornerIn is where a landblock begins. A fixture that names none may be any.
func cornerIn(f *fixture.Fixture, landblock uint16) mgl32.Vec3 {
	own := f.Terrain.Landblock | f.Place.Landblock()
	if own == 0 {
		return mgl32.Vec3{}
	}
	east, north := int(landblock>>8)-int(own>>8), int(landblock&0xFF)-int(own&0xFF)
	return mgl32.Vec3{float32(east), float32(north), 0}.Mul(location.BlockSize)
}

func canHold(f *fixture.Fixture, o worlddef.Object) bool {
	trial := f.Clone()
	put(trial, o, nil)
	if trial.Validate() != nil {
		return false
	}
	_, err := trial.NewWorld()
	return err == nil
}
