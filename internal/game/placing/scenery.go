package placing

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/exact"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

const (
	cellsPerSide  = 8
	landblockSize = cellsPerSide * physics.CellSize
)

// plot is a landblock as scenery sees it.
type plot struct {
	southWest corner
	terrain   *records.Terrain
	ground    *physics.World
	builtOn   [cellsPerSide][cellsPerSide]bool
}

func newPlot(landblock *physics.Landblock, terrain *records.Terrain) (*plot, error) {
	heights := make([][]float32, len(landblock.Heights))
	for i := range heights {
		heights[i] = landblock.Heights[i][:]
	}
	ground, err := physics.NewWorld(physics.Terrain{Landblock: landblock.ID, Heights: heights}, nil)
	if err != nil {
		return nil, err
	}
	land := &plot{
		southWest: corner{cellsPerSide * uint32(landblock.ID>>8), cellsPerSide * uint32(landblock.ID&0xFF)},
		terrain:   terrain,
		ground:    ground,
	}
	for _, building := range landblock.Buildings {
		if origin := building.Frame.Origin; inLandblock(origin, 0) {
			i, j := cellUnder(origin.X(), origin.Y())
			land.builtOn[i][j] = true
		}
	}
	return land, nil
}

// scenery grows the trees and rocks of a landblock that has its heights and buildings (get_land_scenes).
func (p *placer) scenery(landblock *physics.Landblock, terrain *records.Terrain) ([]physics.Object, error) {
	land, err := newPlot(landblock, terrain)
	if err != nil {
		return nil, err
	}
	var objects []physics.Object
	for i := range uint32(cellsPerSide + 1) {
		for j := range uint32(cellsPerSide + 1) {
			scenes := p.region.Scenes(terrain.Ground[i][j])
			if len(scenes) == 0 {
				continue
			}
			at := corner{land.southWest.x + i, land.southWest.y + j}
			objects = append(objects, p.growScene(land, at, scenes[at.pick(len(scenes))])...)
		}
	}
	return objects, nil
}

func (p *placer) growScene(land *plot, at corner, id uint32) []physics.Object {
	scene, err := p.scenes.get(id, p.files.Scene)
	if err != nil {
		p.warnings.add(err, "the scenery of this scene is left out")
		return nil
	}
	var objects []physics.Object
	for k, item := range scene.Items {
		s := seed{item, at, k}
		if !s.sprouts() {
			continue
		}
		frame, suitable := land.site(s)
		if !suitable {
			continue
		}
		m, _ := p.model(item.Model)
		if m == nil || !fits(m, frame) {
			continue
		}
		if least := min(item.LeastScale, item.GreatestScale); least < minScale {
			p.warnings.add(p.files.Portal.Fault(id, fmt.Errorf("item %d has the impossible scale %v", k, least)), "it is left out")
			continue
		}
		objects = append(objects, physics.Object{Model: m.Model, Frame: frame, Scale: s.scale()})
	}
	return objects
}

// site is where a seed would stand, and whether the ground there suits it.
func (land *plot) site(s seed) (frame physics.Frame, suitable bool) {
	east, north := s.offset()
	x := float32(physics.CellSize*(s.at.x-land.southWest.x)) + east
	y := float32(physics.CellSize*(s.at.y-land.southWest.y)) + north
	if !inLandblock(mgl32.Vec3{x, y, 0}, 0) || onRoad(land.terrain, x, y) {
		return frame, false
	}
	if i, j := cellUnder(x, y); land.builtOn[i][j] {
		return frame, false
	}
	slope := land.ground.TerrainAt(x, y)
	if slope.Normal.Z() < s.LeastZ || slope.Normal.Z() > s.GreatestZ {
		return frame, false
	}
	frame.Origin = mgl32.Vec3{x, y, slope.HeightAt(x, y)}
	frame.Rotation = s.rotation(slope.Normal)
	return frame, true
}

// fits reports whether a model, turned but not scaled, lies within the landblock.
func fits(m *model, frame physics.Frame) bool {
	for _, sphere := range m.extent() {
		if !inLandblock(frame.Outer(sphere.Centre), sphere.Radius) {
			return false
		}
	}
	return true
}

func inLandblock(point mgl32.Vec3, margin float32) bool {
	inside := func(x float32) bool { return x >= margin && x < landblockSize-margin }
	return inside(point.X()) && inside(point.Y())
}

func cellUnder(x, y float32) (i, j int) { return int(x) / physics.CellSize, int(y) / physics.CellSize }

// seed is one item of a scene at one corner.
type seed struct {
	records.Item
	at     corner
	number int // in its scene
}

func (s seed) noise(stream uint32) float64 { return s.at.noise(stream, s.number) }

func (s seed) sprouts() bool { return !s.ServerMade && s.noise(chanceNoise) < float64(s.Chance) }

// offset is from the corner.
func (s seed) offset() (east, north float32) {
	x := s.spread(s.Frame.Origin.X(), s.SpreadX, spreadXNoise)
	y := s.spread(s.Frame.Origin.Y(), s.SpreadY, spreadYNoise)
	return s.at.turned(x, y)
}

func (s seed) spread(from, width float32, stream uint32) float32 {
	if width <= 0 {
		return from
	}
	return float32(float64(from) + float64(float64(width)*s.noise(stream)))
}

func (s seed) rotation(groundNormal mgl32.Vec3) mgl32.Quat {
	switch {
	case s.Align:
		return pitched(headingUphill(groundNormal), s.Frame.Rotation)
	case s.GreatestTurn > 0:
		return pitched(heading(float32(float64(s.GreatestTurn)*s.noise(turnNoise))), s.Frame.Rotation)
	default:
		return s.Frame.Rotation
	}
}

func (s seed) scale() float32 {
	least, greatest := float64(s.LeastScale), float64(s.GreatestScale)
	return float32(least * exact.Pow64(greatest/least, s.noise(scaleNoise)))
}
