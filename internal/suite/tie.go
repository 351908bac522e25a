package suite

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/event"
	"slopelab/internal/format/location"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// endBeforeATie shortens a fixture to its sound ticks, and reports whether any are left.
func endBeforeATie(f *fixture.Fixture, mayBeATie func(run.Tick) bool) bool {
	exact, err := run.Simulate(f)
	if err != nil {
		return false
	}
	edit.EndAt(f, soundTicks(exact, mayBeATie))
	return f.Ticks > 0
}

// soundTicks is how many ticks of a run come before any that rounding decides, where a right client
// might take the other way.
func soundTicks(exact *run.Run, mayBeATie func(run.Tick) bool) int {
	ticks := exact.Fixture.Ticks
	for _, other := range append(nudged(exact), moved(exact)) {
		if other == nil {
			return 0
		}
		result, _ := compare.Runs(exact, other, compare.Tolerance)
		for _, tick := range []int{result.First, result.Missing} {
			if tick != compare.Never {
				ticks = min(ticks, max(tick-1, 0))
			}
		}
	}
	for tick := 1; tick <= min(ticks, exact.Last()); tick++ {
		if exact.Frames[tick].Counts.SetSlidingNormal > 0 && mayBeATie(exact.Inspect(tick)) {
			return tick - 1
		}
	}
	return ticks
}

func showsATie(t run.Tick) bool { return slices.ContainsFunc(t.Events, isASignOfRounding) }

// mayHideATie is also true in a corner. After a slide along one polygon, the log names only the next that
// opposes the move, though the first may still be touched with a δ·n of zero.
func mayHideATie(t run.Tick) bool {
	met := t.Find(event.PolygonFootHit, event.PolygonHeadHit, event.PolygonFootNear, event.PolygonHeadNear)
	return showsATie(t) || met != nil && slices.ContainsFunc(t.All(-1, event.SlideCrease, event.ShapeCrease), func(slide *event.Event) bool {
		along := cmp.Or(slide.Blocking, slide.After.SlidingNormal)
		return slide.Next < met.Next && !isAlongAnAxis(along)
	})
}

func isAlongAnAxis(direction mgl32.Vec3) bool {
	return direction[2] == 0 && (direction[0] == 0 || direction[1] == 0)
}

// isASignOfRounding is true where a rule takes the sign of δ·n after a slide has made that zero. Nudges
// find that only by luck. Along x or y the zero is exact.
func isASignOfRounding(e event.Event) bool {
	const rounding = 3e-5 // m
	direction := e.Normal
	switch e.Kind {
	case event.PolygonFootHit, event.PolygonHeadHit, event.PolygonFootNear, event.PolygonHeadNear, event.PolygonPassed:
	case event.Precipice:
		direction = e.Edge[1].Sub(e.Edge[0])
	case event.CliffCancels, event.CliffDoubles, event.CliffMended:
		direction = e.Across
	default:
		return false
	}
	return mgl32.Abs(e.Value) < rounding && (e.Value != 0 || !isAlongAnAxis(direction))
}

// nudged leaves a start on a cell's border there, as every client has that number exactly.
func nudged(exact *run.Run) (runs []*run.Run) {
	const nudge = 0.0001 // m
	for axis := range 2 {
		if math.Mod(float64(exact.Fixture.Body.Position[axis]), physics.CellSize) == 0 {
			continue
		}
		for _, by := range []float32{nudge, -nudge} {
			f := exact.Fixture.Clone()
			f.Body.Position[axis] += by
			other, _ := run.Begin(f, run.Reuse{World: exact}) // nil if it is off the terrain
			if other != nil {
				other.Finish()
			}
			runs = append(runs, other)
		}
	}
	return runs
}

// moved runs the same ticks a whole landblock away, where every position is rounded otherwise.
func moved(exact *run.Run) *run.Run {
	world, by, err := movedWorld(exact)
	if err != nil {
		return nil
	}
	mover := exact.Fixture.NewMover(world, exact.Fixture.ActiveQuirks())
	state := exact.Frames[0].State
	state.Position = state.Position.Add(by)
	state.Contact.D -= state.Contact.Normal.Dot(by)
	state = state.In(state.Cell)
	other := *exact
	other.Frames = slices.Clone(exact.Frames[:1])
	for _, want := range exact.Frames[1:] {
		frame := trace.Frame{Tick: want.Tick, Input: want.Input, Report: mover.Tick(&state, want.Input)}
		frame.State = state
		frame.Position = state.Position.Sub(by)
		other.Frames = append(other.Frames, frame)
	}
	return &other
}

// movedWorld has the same cells, seams and diagonals.
func movedWorld(r *run.Run) (_ *physics.World, by mgl32.Vec3, err error) {
	if blocks, origin := r.World.Landblocks(); len(blocks) > 0 {
		other := origin ^ 0x0101 // a neighbour across a corner
		world, err := physics.NewPlace(other, blocks)
		return world, location.Corner(origin, other), err
	}
	const cells = location.BlockSize / physics.CellSize
	by = mgl32.Vec3{location.BlockSize, location.BlockSize, 0}
	terrain, polygons := r.Fixture.Geometry()
	heights := make([][]float32, cells+len(terrain.Heights))
	for i := range heights {
		heights[i] = append(make([]float32, cells), terrain.Heights[max(i-cells, 0)]...)
	}
	polygons = slices.Clone(polygons)
	for i, corners := range polygons {
		polygons[i] = nil
		for _, corner := range corners {
			polygons[i] = append(polygons[i], corner.Add(by))
		}
	}
	world, err := physics.NewWorld(physics.Terrain{Heights: heights}, polygons)
	return world.WithDiagonals(func(i, j int) bool { return terrain.DiagonalRises(i-cells, j-cells) }), by, err
}
