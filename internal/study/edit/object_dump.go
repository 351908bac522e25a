package edit

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/worlddef"
	"slopelab/internal/study/dump"
)

// addDump puts a room where its dump says, if the fixture is in its landblock. Any other dump has
// no position that means anything here, and goes in the body's way.
func addDump(f *fixture.Fixture, tick int, data []byte) (notice string, err error) {
	d, err := dump.Parse(data)
	if err != nil {
		return "", err
	}
	o := worlddef.Object{Name: d.Name(), Collider: worlddef.Collider{Mesh: &worlddef.Mesh{Polygons: d.Polygons}}}
	where := "where its dump puts it"
	if d.Cell != 0 && d.Cell.Landblock() == f.Terrain.Landblock|f.Place.Landblock() {
		o.Position = d.Frame.Origin
	} else {
		spot, err := spotAhead(f, tick, o.Collider)
		if err != nil {
			return "", err
		}
		o.Position = spot.Position
		where = "in the body's way"
	}
	if d.Frame.Rotation != mgl32.QuatIdent() {
		o.Rotation = d.Frame.Rotation
	}
	put(f, o, nil)
	return fmt.Sprintf("Added %s of %s as an object, %s. A dump has no tree, so they are tested in the order of its list.",
		text.Count(len(d.Polygons), "polygon"), o.Name, where), nil
}
