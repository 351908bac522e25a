package suite

import (
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// shrinker holds the smallest form of a case that the client has failed so far.
type shrinker struct {
	fails    func(*Case) (*Result, error)
	smallest *Result
	tries    int
	err      error
}

// mostRuns bounds how often the client is run to shrink one failure.
const mostRuns = 300

// Shrink gives a failure with the fewest ticks, objects and polygons that it finds to fail still.
func (c Check) Shrink(ctx context.Context, failure *Result) (*Result, error) {
	c.Progress = func(int, int) {}
	c.Traces = "" // the tries would overwrite what the whole case gave
	s := shrinker{smallest: failure}
	s.fails = func(smaller *Case) (*Result, error) {
		results, err := c.Run(ctx, []*Case{smaller})
		if err != nil || results[0].Passed() {
			return nil, err
		}
		return results[0], nil
	}
	s.dropLastTicks()
	s.dropFirstTicks()
	s.dropPieces()
	return s.smallest, s.err
}

// try keeps a fixture if the client fails it too.
func (s *shrinker) try(f *fixture.Fixture) bool {
	if s.err != nil || s.tries == mostRuns {
		return false
	}
	smaller := soundCase(s.smallest.Name, f)
	if smaller == nil {
		return false
	}
	s.tries++
	var failure *Result
	if failure, s.err = s.fails(smaller); failure != nil {
		s.smallest = failure
	}
	return failure != nil
}

func (s *shrinker) dropLastTicks() {
	for passing := 0; passing+1 < s.smallest.Fixture.Ticks; {
		f := s.smallest.Fixture.Clone()
		edit.EndAt(f, (passing+f.Ticks)/2)
		if !s.try(f) {
			passing = f.Ticks
		}
	}
}

// dropFirstTicks starts as late as it can. A difference that builds up needs more than the last tick.
func (s *shrinker) dropFirstTicks() {
	r, err := run.Simulate(s.smallest.Fixture)
	if err != nil {
		return
	}
	for tick := r.Last() - 1; tick > 0; tick-- {
		if f, err := edit.StartFrom(r, tick); err == nil && s.try(f) {
			return
		}
	}
}

// dropPieces leaves out ever shorter stretches of the world's pieces, down to one at a time.
func (s *shrinker) dropPieces() {
	for length := CountPieces(s.smallest.Fixture); length > 0; length /= 2 {
		for first := 0; first < CountPieces(s.smallest.Fixture); {
			if smaller, _ := withoutPieces(s.smallest.Fixture, first, length); smaller == nil || !s.try(smaller) {
				first += length
			}
		}
	}
}

// CountPieces counts a case's objects and polygons.
func CountPieces(f *fixture.Fixture) int {
	_, count := withoutPieces(f, 0, 0)
	return count
}

// withoutPieces is nil if what is left is no fixture. The count is of the pieces that f has.
func withoutPieces(f *fixture.Fixture, first, length int) (smaller *fixture.Fixture, count int) {
	drops := func() bool {
		count++
		return count > first && count <= first+length
	}
	smaller, err := fixture.Parse(f.JSON()) // which shares nothing with f
	if err != nil {
		return nil, 0
	}
	smaller.Polygons = slices.DeleteFunc(smaller.Polygons, func([]mgl32.Vec3) bool { return drops() })
	if cutOut := smaller.Plan.Cut(); cutOut != nil {
		cutOut.Thin(drops)
	}
	smaller, _ = fixture.Parse(smaller.JSON())
	return smaller, count
}
