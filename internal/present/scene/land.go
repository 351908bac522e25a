package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/run"
	"slopelab/physics"
)

// The terrain of a wet cell is the water's surface. A body stands on a bed below it, whose depth
// may differ in each quarter of the cell.

func (t *thing) landShape() (made shape) {
	for _, triangle := range t.triangles {
		for _, part := range t.partsOfOneDepth() {
			if corners := part.clip(triangle.Corners); hasArea(corners) {
				made.bed = append(made.bed, t.world.bedUnder(corners, triangle.Plane))
			}
		}
	}
	for _, bed := range made.bed {
		made.banks = append(made.banks, t.world.banksOf(bed)...)
		for _, piece := range outsideRooms(t.world.rooms, bed.Corners) {
			made.faces = append(made.faces, physics.Face{Corners: piece, Plane: bed.Plane, Terrain: true})
		}
	}
	return made
}

func (t *thing) partsOfOneDepth() (quarters []block) {
	centre := t.bounds.centre()
	depths := map[float32]bool{}
	for _, corner := range t.bounds.corners()[:4] {
		quarter := box{centre, centre}.with(corner)
		quarters = append(quarters, blockOf(eastAndNorth, quarter))
		depths[t.world.waterOver(quarter.centre())] = true
	}
	if len(depths) == 1 {
		return []block{everywhere}
	}
	return quarters
}

// waterOver is the water's height above the bed. The rules measure its depth along the terrain's normal.
func (w *world) waterOver(point mgl32.Vec3) float32 {
	depth, _ := w.engine.WaterAt(point[0], point[1])
	if depth == 0 {
		return 0
	}
	return depth / w.engine.TerrainAt(point[0], point[1]).Normal[2]
}

func (w *world) bedUnder(corners []mgl32.Vec3, terrain physics.Plane) physics.Face {
	bed := allRaised(corners, -w.waterOver(middleOf(corners)))
	return physics.Face{Corners: bed, Plane: planeThrough(bed[0], terrain.Normal), Terrain: true}
}

// banksOf is the steps from a bed up to its shallower neighbours.
func (w *world) banksOf(bed physics.Face) (banks []physics.Face) {
	const least = 0.02 // m
	own := w.waterOver(middleOf(bed.Corners))
	for i, from := range bed.Corners {
		to := bed.Corners[(i+1)%len(bed.Corners)]
		if rise := own - w.waterOver(justBeyond(from, to)); rise > least && from != to {
			inward := run.Unit(skyward.Cross(to.Sub(from)))
			corners := []mgl32.Vec3{to, from, raised(from, rise), raised(to, rise)}
			banks = append(banks, physics.Face{Corners: corners, Plane: planeThrough(from, inward)})
		}
	}
	return banks
}

// borders is the four sides of a land cell, along the terrain.
func (t *thing) borders() (sides []segment) {
	for _, triangle := range t.triangles {
		for i, from := range triangle.Corners {
			if to := triangle.Corners[(i+1)%3]; from[0] == to[0] || from[1] == to[1] {
				sides = append(sides, segment{from, to})
			}
		}
	}
	return sides
}

// terrainBeyond looks just past an edge of a counter-clockwise triangle.
func terrainBeyond(world *physics.World, from, to mgl32.Vec3) physics.Plane {
	point := justBeyond(from, to)
	return world.TerrainAt(point[0], point[1])
}
