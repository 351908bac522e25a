package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/format/location"
	"slopelab/internal/present/quantity"
	"slopelab/physics"
)

// seam is an edge of the terrain where two landblocks meet.
type seam struct {
	ends   segment
	across mgl32.Vec3 // east or north
}

func findSeams(world *physics.World, terrain []physics.Face) (seams []seam) {
	for _, face := range terrain {
		for i, from := range face.Corners {
			to := face.Corners[(i+1)%len(face.Corners)]
			for axis := range 2 {
				onBorder := from[axis] == to[axis] && int(from[axis])%location.BlockSize == 0
				// The triangle on the other side has the same edge, reversed.
				if onBorder && from[1-axis] < to[1-axis] && terrainBeyond(world, from, to).Exists() {
					found := seam{ends: segment{from, to}}
					found.across[axis] = 1
					seams = append(seams, found)
				}
			}
		}
	}
	return seams
}

func (e seam) nearestTo(p mgl32.Vec3) mgl32.Vec3 {
	along := level(e.ends[1].Sub(e.ends[0]))
	share := p.Sub(e.ends[0]).Dot(along) / along.Dot(along)
	return between(e.ends[0], e.ends[1], mgl32.Clamp(share, 0, 1))
}

// nameLandblocks labels the two sides of the seam nearest to the body, if it is in the picture.
func (p painter) nameLandblocks(at mgl32.Vec3, focus Focus) {
	if len(p.seams) == 0 {
		return
	}
	gap := func(e seam) float32 { return level(e.nearestTo(at).Sub(at)).Len() }
	nearest := slices.MinFunc(p.seams, func(a, b seam) int { return cmp.Compare(gap(a), gap(b)) })
	if gap(nearest) > focus.Width/3 && p.view.Frame == "body" {
		return
	}
	// The body's own labels crowd the point that is nearest, so these stand toward the viewer.
	right, up := focus.Axes()
	along := mgl32.Vec3{nearest.across[1], nearest.across[0], 0}
	if along.Dot(right.Cross(up)) < 0 {
		along = along.Mul(-1)
	}
	const farthest = 40 // m, so that they stay on the terrain in a view of all of it
	middle := nearest.nearestTo(at).Add(along.Mul(min(focus.Width/3.2, farthest)))
	// On a bridge the seam would be out of the picture, so it is shown at the body's height too.
	const onGround = 1 // m
	var lift float32
	if ground := p.world.engine.TerrainAt(at[0], at[1]); ground.Exists() {
		lift = at[2] - ground.HeightAt(at[0], at[1])
	}
	if lift > onGround && gap(nearest) < p.unit && p.view.Frame == "body" {
		crossing := nearest.nearestTo(at)
		crossing[2] = at[2]
		reach := along.Mul(focus.Width / 2.5)
		p.add(Line, quantity.Seam, 2, crossing.Sub(reach), crossing.Add(reach)).Dashed = true
	}
	for _, side := range []float32{-1, 1} {
		point := middle.Add(nearest.across.Mul(side * min(focus.Width/9, farthest)))
		if ground := p.world.engine.TerrainAt(point[0], point[1]); ground.Exists() {
			point[2] = ground.HeightAt(point[0], point[1]) + lift
			p.add(Note, quantity.Seam, 0, point).Label = fmt.Sprintf("landblock 0x%04X", location.LandblockUnder(point, p.origin()))
		}
	}
}

// origin is the landblock that positions count from.
func (s *Stage) origin() uint16 { return cmp.Or(s.world.origin, s.runs[0].Fixture.Terrain.Landblock) }
