// Command bench times the engine. Natively it prints its figures; as wasm it lets run.js take
// turns with the peers in one browser.
package main

import (
	"runtime"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/trace"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// batch repeats a fixture's run for that many ticks, and returns the nanoseconds and allocations of a tick.
func batch(ticks int, f *fixture.Fixture) func() (nanoseconds, allocations float64) {
	frames, mover := must(trace.Run(f)), must(trace.NewRunner(f)).Mover
	return func() (float64, float64) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		start, done := time.Now(), 0
		for ; done < ticks; done += f.Ticks {
			state := frames[0].State
			for i := 1; i < len(frames); i++ {
				mover.Tick(&state, frames[i].Input)
			}
			if state != frames[f.Ticks].State {
				panic("the batch left the fixture's path")
			}
		}
		elapsed := time.Since(start)
		runtime.ReadMemStats(&after)
		return float64(elapsed.Nanoseconds()) / float64(done), float64(after.Mallocs-before.Mallocs) / float64(done)
	}
}

// stairsAmong is the stairs preset among this many polygons, the first 20 of them nearby.
func stairsAmong(polygons int) *fixture.Fixture {
	f := must(fixture.Load("stairs-up"))
	wall := func(x, y, z float32) {
		f.Polygons = append(f.Polygons, []mgl32.Vec3{{x, y + 1, z}, {x, y, z}, {x, y, z + 2}, {x, y + 1, z + 2}})
	}
	for len(f.Polygons) < 20 {
		wall(float32(44+len(f.Polygons)), 63, 0)
	}
	for i := 0; len(f.Polygons) < polygons; i++ {
		if x, y := float32(i%95*2), float32(i/95%95*2); max(x-60, 60-x, y-61, 61-y) > 12 {
			wall(x, y, float32(i/95/95*2))
		}
	}
	return f
}

var workloads = map[string]func() (nanoseconds, allocations float64){
	"glide":          batch(150_000, must(fixture.Load("glide-45"))),
	"polygons-20":    batch(50_000, stairsAmong(20)),
	"polygons-20000": batch(50_000, stairsAmong(20_000)),
	"cottage":        batch(30_000, cottage()),
	"yard":           batch(30_000, yard()),
	"whole-town":     batch(50_000, wholeTown()),
	"thinned-town":   batch(50_000, thinnedTown()),
}
