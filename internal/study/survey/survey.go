// Package survey explores a place by walks and jumps, and finds where a body is trapped, falls out
// of the world, passes through something, or ends somewhere else under other rules.
//
// It builds a graph. Each stop is a state of the engine in which a body has come to rest, and has
// the chain of moves that led there, so the way to it can be replayed bit for bit. A move that ends
// near an earlier stop leads to that stop only if the body can really walk the rest of the way.
// Stops from which no move leads back are tried harder, and what is still stranded then is reported.
package survey

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/study/run"
	"slopelab/physics"
	"slopelab/trace"
)

// The radius of a search, in metres.
const (
	DefaultRadius = 20
	LeastRadius   = 1
	MostRadius    = 300
)

// The limits of a search. It ends when it meets one.
const (
	MostStops = 300_000
	// MostWork counts ticks, and the collision tests in them.
	MostWork = 2_000_000_000
)

// Options has defaults for its zero values.
type Options struct {
	Radius  float32 // on the level, from the start; a landblock has none
	Compare string  // other rules, as [run.WithRules] takes them
	Speeds  Speeds  // in place of the fixture's
	Cores   int     // it changes only how much one call of Next does
}

// Survey is a search in progress. Call Next until it is false.
type Survey struct {
	Fixture *fixture.Fixture // the body and its rules
	Other   *fixture.Fixture // the rules to compare with, or nil
	World   *physics.World
	Area    Area
	Speeds  Speeds
	Tried   Tried

	cores     int
	runner    *trace.Runner
	solids    *solids
	starts    []start // that are still to be used
	graph     graph
	waiting   [efforts][]int32 // stops, by the moves that they are waiting for
	wave      wave
	incidents incidents
	findings  []Finding
	progress  float64
	mostWork  int64
	isDone    bool
}

// Tried is what a survey has done so far.
type Tried struct {
	Stops, Walks, Jumps int
	Ticks               int64
	// ReachesEdge is false if the body is shut in.
	ReachesEdge bool
	// IsCutShort is true if the search met one of its limits, or some tick met the engine's.
	IsCutShort bool

	work int64
}

// Begin starts a search outward from the start of a fixture, whose inputs only suggest its speeds.
func Begin(f *fixture.Fixture, options Options) (*Survey, error) {
	radius := cmp.Or(options.Radius, DefaultRadius)
	if !(radius >= LeastRadius && radius <= MostRadius) {
		return nil, fmt.Errorf("the radius must be from %d to %d m", LeastRadius, MostRadius)
	}
	runner, err := trace.NewRunner(f)
	if err != nil {
		return nil, err
	}
	area := Area{Centre: runner.Frame.Position, Radius: radius}
	return begin(f, runner, area, []start{{fixture: f}}, options)
}

func begin(f *fixture.Fixture, runner *trace.Runner, area Area, starts []start, options Options) (s *Survey, err error) {
	s = &Survey{
		Fixture: f, World: runner.World, Area: area, Speeds: cmp.Or(options.Speeds, SpeedsOf(f)),
		cores: cmp.Or(options.Cores, runtime.GOMAXPROCS(0)), runner: runner, starts: starts, mostWork: MostWork,
	}
	if options.Compare != "" {
		if s.Other, err = run.WithRules(f, options.Compare); err != nil {
			return nil, err
		}
	}
	if s.solids, err = solidsIn(s.World, area, f.Body.Body); err != nil {
		return nil, err
	}
	s.graph = newGraph(f.Body.Body)
	return s, nil
}

// Next does a few milliseconds of work, and reports whether there is more.
func (s *Survey) Next() bool {
	switch {
	case s.isDone:
	case s.wave.isRunning():
		s.runLanes()
	case len(s.wave.trials) > 0:
		s.takeInWave()
	case len(s.graph.stops) >= MostStops || s.Tried.work >= s.mostWork:
		s.Tried.IsCutShort = true
		s.finish()
	case s.planWave() || s.useNextStart() || s.tryHarder():
	default:
		s.finish()
	}
	return !s.isDone
}

// Progress is a guess from 0 to 1, as nobody knows how much ground there is. It never goes back.
func (s *Survey) Progress() float64 {
	if s.isDone {
		return 1
	}
	left := 0
	for level, stops := range s.waiting {
		left += len(stops) * effort(level).size()
	}
	// A stop that is still to be walked from stands for more beyond it.
	const beyond = 20
	left += len(s.waiting[walking]) * walking.size() * beyond
	done := s.Tried.Walks + s.Tried.Jumps
	const beforeTryingHarder = 0.95
	s.progress = max(s.progress, beforeTryingHarder*float64(done)/float64(done+left+waveSize))
	return s.progress
}

// Findings is nil until Next is false. The likeliest to be met comes first.
func (s *Survey) Findings() []Finding { return s.findings }

// Patch is a square of ground that the body has stood in.
type Patch struct {
	Position mgl32.Vec3 // where it stood
	Normal   mgl32.Vec3 // of the ground there
	Size     float32
	Cell     physics.CellID
	OnFoot   bool // no jump was needed to get there
}

// Corner is the square's south-west one.
func (p Patch) Corner() mgl32.Vec2 {
	return mgl32.Vec2{float32(floor(p.Position[0] / p.Size)), float32(floor(p.Position[1] / p.Size))}.Mul(p.Size)
}

// Ground is the ground that has been reached so far.
func (s *Survey) Ground() []Patch {
	patches := make([]Patch, 0, len(s.graph.stops))
	for i := range s.graph.stops {
		stop := &s.graph.stops[i]
		normal := stop.state.Contact.Normal
		if !stop.state.Walkable {
			normal = mgl32.Vec3{0, 0, 1} // it is wedged
		}
		patches = append(patches, Patch{stop.state.Position, normal, s.graph.squareSize(stop.isFine), stop.state.Cell, stop.onFoot})
	}
	// A jump may be the first to end in a square that is level with ground that was walked to.
	const level = 0.3 // m
	for _, e := range s.graph.edges {
		if !e.isJump && e.to >= 0 && s.graph.stops[e.to].onFoot && e.rise > -level {
			patches[e.from].OnFoot = true
		}
	}
	return patches
}
