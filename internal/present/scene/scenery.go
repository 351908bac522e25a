package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// Scenery is the whole world. It is shown unless a moment brings a section or a cutaway of its own.
// A place is not in it, as each moment draws that anew around the body.
func (s *Stage) Scenery() *Drawing {
	d := &Drawing{}
	if s.world == nil {
		s.surfaces(d, s.faces, everywhere)
	}
	for n, r := range s.runs {
		if len(r.Frames) > nearTicks {
			// Written in place, as a copy of a long path would stay in the heap.
			d.Items = append(d.Items, Item{Kind: Thread, Quantity: pathQuantity(n), Start: len(d.Points), Count: len(r.Frames), Size: 1})
			d.Points = slices.Grow(d.Points, 3*len(r.Frames))
			for i := range r.Frames {
				d.Points = append(d.Points, r.Frames[i].Position[:]...)
			}
		}
	}
	return d
}

// surfaces draws the parts of some faces that are within a block, with their outlines, the
// terrain's creases and the seams.
func (s *Stage) surfaces(d *Drawing, faces []physics.Face, within block) {
	var creases, seams []mgl32.Vec3
	var filled crowding
	for _, kind := range []string{Ground, Structure} {
		for _, name := range []string{quantity.Ground, quantity.Steep} {
			var triangles, outlines []mgl32.Vec3
			for _, face := range faces {
				if face.Terrain != (kind == Ground) || footing(face) != name {
					continue
				}
				if face.Terrain || filled.admits(face) {
					triangles = fan(triangles, within.clip(face.Corners)...)
				}
				for i, from := range face.Corners {
					to := face.Corners[(i+1)%len(face.Corners)]
					if !face.Terrain {
						outlines = within.appendSegment(outlines, from, to)
					} else if name == quantity.Steep && terrainBeyond(s.runs[0].World, from, to).Walkable() {
						creases = within.appendSegment(creases, from, to)
					}
				}
			}
			d.add(kind, name, 0, triangles...)
			d.add(Edges, name, outlineWidth(name), outlines...)
		}
	}
	for _, seam := range s.seams {
		seams = within.appendSegment(seams, seam.ends[0], seam.ends[1])
	}
	d.add(Edges, quantity.Crease, 1.5, creases...)
	d.add(Edges, quantity.Seam, 2.5, seams...).Dashed = true
}

func footing(face physics.Face) string {
	if face.Plane.Walkable() {
		return quantity.Ground
	}
	return quantity.Steep
}

func outlineWidth(footing string) float32 {
	if footing == quantity.Steep {
		return 2
	}
	return 1
}

func fan(triangles []mgl32.Vec3, corners ...mgl32.Vec3) []mgl32.Vec3 {
	for i := 2; i < len(corners); i++ {
		triangles = append(triangles, corners[0], corners[i-1], corners[i])
	}
	return triangles
}

// terrainBeyond looks just past an edge of a counter-clockwise triangle.
func terrainBeyond(world *physics.World, from, to mgl32.Vec3) physics.Plane {
	point := justBeyond(from, to)
	return world.TerrainAt(point[0], point[1])
}
