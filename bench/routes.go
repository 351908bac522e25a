package main

import (
	"bytes"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/placing"
	"slopelab/internal/game/records"
	"slopelab/internal/reference"
	"slopelab/physics"
	"slopelab/testdata"
	"slopelab/trace"
)

// leg is a straight stretch of a walk.
type leg struct {
	ticks int
	move  mgl32.Vec2
}

func walk(world *physics.World, cell physics.CellID, from mgl32.Vec3, legs ...leg) *fixture.Fixture {
	f := fixture.New()
	f.Place, f.World = cell, world
	f.Body.Position, f.Body.Grounded = from, true
	f.Ticks, f.Inputs = 0, nil
	for _, l := range legs {
		f.Inputs = append(f.Inputs, fixture.Input{Tick: f.Ticks + 1, Move: &l.move})
		f.Ticks += l.ticks
	}
	return f
}

func onIsland(cell physics.CellID, from mgl32.Vec3, legs ...leg) *fixture.Fixture {
	open := func(kind archive.Kind) *archive.Archive {
		file := must(testdata.Shipped.ReadFile("island/" + kind.FileName()))
		return must(archive.Open(kind.FileName(), bytes.NewReader(file), int64(len(file)), kind))
	}
	landblocks, _, err := placing.Around(records.Files{Cell: open(archive.Cell), Portal: open(archive.Portal)}, cell)
	return walk(must(physics.NewPlace(cell.Landblock(), must(landblocks, err))), cell, from, legs...)
}

// cottage goes in at the door, across the hall, down the ramp and into the cellar. The peers are
// checked at the end of each leg, so the first ends in the door.
func cottage() *fixture.Fixture {
	north, east, west := mgl32.Vec2{0, 4}, mgl32.Vec2{4, 0}, mgl32.Vec2{-4, 0}
	return onIsland(0x6746000A, mgl32.Vec3{36, 28, 15.005},
		leg{23, north}, leg{10, north}, leg{34, east}, leg{55, north}, leg{20, west})
}

// yard crosses open ground to the stairs, and goes up them and down again.
func yard() *fixture.Fixture {
	west, up := mgl32.Vec2{-4, 0}, mgl32.Vec2{2.46, -3.15}
	return onIsland(0x67460024, mgl32.Vec3{113, 85.4, 15.005}, leg{60, west}, leg{66, up}, leg{66, up.Mul(-1)})
}

// throughTown runs east for 32 m among the objects south of the street, and meets a few.
func throughTown(landblocks []physics.Landblock) *fixture.Fixture {
	world := must(physics.NewPlace(reference.TownLandblock, landblocks))
	return walk(world, reference.TownLandblock<<16|1, mgl32.Vec3{10, 17, 0.005}, leg{300, mgl32.Vec2{4, 0}})
}

func wholeTown() *fixture.Fixture { return throughTown(reference.Town()) }

// thinnedTown keeps only the objects beside the path, which is then the same.
func thinnedTown() *fixture.Fixture {
	const beside = 2 // m
	path := must(trace.Run(wholeTown()))
	town := reference.Town()
	town[0].Objects = slices.DeleteFunc(town[0].Objects, func(o physics.Object) bool {
		return !slices.ContainsFunc(path, func(at trace.Frame) bool { return at.Position.Sub(o.Frame.Origin).Len() < beside })
	})
	return mustFollow(path, throughTown(town))
}

func mustFollow(path []trace.Frame, f *fixture.Fixture) *fixture.Fixture {
	if !slices.Equal(must(trace.Run(f)), path) {
		panic("two towns that should be alike give different paths")
	}
	return f
}
