// Package diagnose finds why a client's traces differ from slopelab's. It changes slopelab, one quirk,
// number or part of the world at a time, for as long as that brings its runs nearer to the client's.
// For the failures that are left, it ranks the kinds of step.
package diagnose

import (
	"iter"

	"slopelab/fixture"
	"slopelab/internal/study/run"
)

// Trial is a fixture, and what the client made of it.
type Trial struct {
	Fixture  *fixture.Fixture
	Observed *run.Run
	// Lenient lets the trace leave out ticks.
	Lenient bool
	// IsMislogged keeps a failure from the suspects, as the fault seems to be in the log.
	IsMislogged bool
}

// Diagnosis has its causes and its suspects largest first. It numbers trials as they were given.
type Diagnosis struct {
	Causes   []Cause
	Suspects []Suspect
	// Mended is the failures that the causes, taken together, reproduce whole.
	Mended []int
	// GaveUp is true if the search reached its limit of work.
	GaveUp bool
}

// Search is a diagnosis that is made a little at a time.
type Search struct {
	Diagnosis // once Next is false

	trials    []*trial
	tolerance float32

	theory   Theory    // the changes adopted so far
	outcomes []outcome // of each trial under it
	hints    []Change  // that mend something, but prove nothing
	rivals   map[string][]Change

	next      func() (struct{}, bool)
	stop      func()
	yield     func(struct{}) bool
	batch     run.Batch
	work      int
	progress  float64
	isStopped bool
}

// NewSearch wants the trials that pass too, as they rule most changes out. Call Stop on a search
// that is not run to its end.
func NewSearch(trials []Trial, tolerance float32) (*Search, error) {
	s := &Search{tolerance: tolerance, rivals: map[string][]Change{}}
	for _, given := range trials {
		t, err := newTrial(given)
		if err != nil {
			return nil, err
		}
		s.trials = append(s.trials, t)
	}
	s.next, s.stop = iter.Pull(func(yield func(struct{}) bool) {
		s.yield = yield
		s.diagnose()
	})
	return s, nil
}

// Next runs a few more ticks, and reports whether the search goes on.
func (s *Search) Next() bool {
	_, more := s.next()
	return more
}

// Stop abandons the search.
func (s *Search) Stop() { s.stop() }

// Progress is a guess at the share that is over. It never falls.
func (s *Search) Progress() float64 { return s.progress }

func (s *Search) diagnose() {
	own := s.outcomesUnder(nil)
	s.outcomes = own
	s.adoptChanges()
	s.keepWhatIsProved()
	for i := range s.trials {
		if s.outcomes[i].isWhole() && !own[i].isWhole() {
			s.Mended = append(s.Mended, i)
		}
	}
	s.Causes = s.causes(own)
	s.Suspects = s.suspects()
}
