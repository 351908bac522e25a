//go:build !js

package main

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/physics"
	"slopelab/trace"
)

// course is a walk on the island as the peers get it. bench/peers.js has the same type.
type course struct {
	Triangles [][3]mgl32.Vec3    `json:"triangles"`
	Cylinders []physics.Cylinder `json:"cylinders"`
	Balls     []physics.Ball     `json:"balls"`

	Radius   float32 `json:"radius"`
	Height   float32 `json:"height"`
	StepUp   float32 `json:"stepUp"`
	StepDown float32 `json:"stepDown"`
	Dt       float32 `json:"dt"`

	Position  mgl32.Vec3   `json:"position"`
	Moves     []mgl32.Vec2 `json:"moves"`
	Landmarks []landmark   `json:"landmarks"`
}

// landmark is where slopelab's body is at the end of a leg.
type landmark struct {
	Tick     int        `json:"tick"`
	Position mgl32.Vec3 `json:"position"`
}

func courses() map[string]course {
	// Terrain is not solid from inside a room, and would bar the ramp. It is level here, so its
	// corners can be drawn back to the cottage's front wall.
	const frontWall, noLimit = 31, 192
	return map[string]course{"cottage": courseOf(cottage(), frontWall), "yard": courseOf(yard(), noLimit)}
}

// courseOf takes what is solid in the cells that slopelab tests on its way.
func courseOf(f *fixture.Fixture, terrainNorth float32) course {
	frames, body := must(trace.Run(f)), f.Body.Body
	c := course{
		Cylinders: []physics.Cylinder{}, Balls: []physics.Ball{},
		Radius: body.Foot.Radius, Height: body.Head.Z + body.Head.Radius, StepUp: body.StepUp, StepDown: body.StepDown,
		Dt: 1 / f.TickRate, Position: frames[0].Position,
	}
	for tick := 1; tick <= f.Ticks; tick++ {
		c.Moves = append(c.Moves, frames[tick].Input.Move)
		endsLeg := slices.ContainsFunc(f.Inputs, func(next fixture.Input) bool { return next.Tick == tick+1 })
		if endsLeg || tick == f.Ticks {
			c.Landmarks = append(c.Landmarks, landmark{tick, frames[tick].Position})
		}
	}
	cells := cellsTested(f, frames)
	c.addTerrain(f.World, cells, terrainNorth)
	c.addContents(f.World, cells)
	return c
}

func cellsTested(f *fixture.Fixture, frames []trace.Frame) (cells []physics.CellID) {
	mover := must(trace.NewRunner(f)).Mover
	for _, frame := range frames {
		cells = append(cells, mover.CellList(frame.Position, frame.Cell)...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func (c *course) addTerrain(world *physics.World, cells []physics.CellID, north float32) {
	const sky = 100 // m: above every room
	mover := physics.NewMover(world, physics.Human(), physics.Retail)
	for face := range world.Faces() {
		if !face.Terrain {
			continue
		}
		middle := face.Corners[0].Add(face.Corners[1]).Add(face.Corners[2]).Mul(1.0 / 3)
		if !slices.Contains(cells, mover.CellAt(middle.Vec2().Vec3(sky), 0)) {
			continue
		}
		for i := range face.Corners {
			face.Corners[i][1] = min(face.Corners[i][1], north)
		}
		c.addFaces(face)
	}
}

func (c *course) addContents(world *physics.World, cells []physics.CellID) {
	for _, cell := range cells {
		if mesh, found := world.RoomMesh(cell); found {
			c.addFaces(world.MeshFaces(mesh)...)
		}
	}
	for placement := range world.Placements() {
		if !slices.ContainsFunc(cells, func(cell physics.CellID) bool { return placement.IsSolidIn(cell, physics.Retail) }) {
			continue
		}
		for _, mesh := range placement.Meshes {
			c.addFaces(world.MeshFaces(mesh)...)
		}
		c.Cylinders = append(c.Cylinders, placement.Cylinders...)
		c.Balls = append(c.Balls, placement.Balls...)
	}
}

func (c *course) addFaces(faces ...physics.Face) {
	for _, face := range faces {
		for i := 2; i < len(face.Corners); i++ {
			c.Triangles = append(c.Triangles, [3]mgl32.Vec3{face.Corners[0], face.Corners[i-1], face.Corners[i]})
		}
	}
}
