package survey

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Replay is the way in to a finding.
type Replay struct {
	// Runs is the way under the survey's rules and, for a Departs, under the other rules too.
	Runs []*run.Run
	Tick int // the deciding one
}

var errOtherEnd = errors.New("the way to a finding does not lead there when it is run again; that is a bug in slopelab, so please report it")

// Replay runs the way from the start to a finding, and checks that it ends in the very state that
// the search was in.
func (s *Survey) Replay(f *Finding) (*Replay, error) {
	way := []move{f.way.move}
	o := f.way
	for o.from != noStop {
		o = s.graph.stops[o.from].origin
		way = append(way, o.move)
	}
	slices.Reverse(way)
	replay, err := s.replay(f, o.start, way)
	if err != nil || f.Kind != Departs || replay.isTogetherUntilLast(f.way.move) {
		return replay, err
	}
	// The other rules went astray on the way, so both must begin where the last move does.
	start, err := edit.StartIn(o.start, s.graph.stops[f.way.from].state, 0)
	if err != nil {
		return nil, err
	}
	return s.replay(f, start, way[len(way)-1:])
}

func (s *Survey) replay(f *Finding, start *fixture.Fixture, way []move) (*Replay, error) {
	along := withMoves(start, way)
	along.Name = "Survey: " + string(f.Kind)
	lastMove := along.Ticks - int(f.way.ticks)
	fallsOut := f.Kind == FallsOut && !f.IsUnderTerrain
	made := along.Ticks
	ticks := made
	if fallsOut || made == 0 {
		ticks++
	}
	edit.EndAt(along, ticks)
	runner, err := s.runner.Switch(along)
	if err != nil {
		return nil, err
	}
	r := run.BeginWith(along, runner)
	r.Finish()
	if r.Last() < made || r.Frames[made].State != f.end || fallsOut && r.Ending() != trace.OutOfWorld {
		return nil, errOtherEnd
	}
	replay := &Replay{Runs: []*run.Run{r}, Tick: lastMove + int(f.tick)}
	switch f.Kind {
	case Trap, NeedsJump:
		replay.Tick = arrival(r.Frames[lastMove : made+1])
	case Departs:
		replay.Runs = append(replay.Runs, r.Under(s.Other))
	}
	return replay, nil
}

func (r *Replay) isTogetherUntilLast(last move) bool {
	own, other := r.Runs[0], r.Runs[1]
	tick := own.Last() - int(last.ticks)
	return tick <= other.Last() && own.Frames[tick].State == other.Frames[tick].State
}

// arrival is the tick of a move on which the body last came down, or else its last.
func arrival(frames []trace.Frame) int {
	const drop = 0.3 // m in a tick, which is more than a slope gives
	for i := len(frames) - 1; i > 0; i-- {
		if frames[i].Counts.HitGround > 0 || frames[i].Wedged || frames[i-1].Position[2]-frames[i].Position[2] > drop {
			return frames[i].Tick
		}
	}
	return frames[len(frames)-1].Tick
}

// IsEndOf reports whether a run ends as the way to the finding does.
func (f *Finding) IsEndOf(r *run.Run) bool {
	return r.Frames[r.Last()].State == f.end || r.Frames[max(r.Last()-1, 0)].State == f.end
}

// StartOf is all of a fixture that a search starts from: its world, its body and its rules.
func StartOf(f *fixture.Fixture) *fixture.Fixture {
	f = f.Clone()
	f.Name, f.Note, f.View = "", "", ""
	f.Player, f.IdleHeading = nil, 0
	f.Ticks, f.Inputs = 0, nil
	return f
}

// withMoves is a fixture with other inputs. It has no ticks if the moves have none.
func withMoves(start *fixture.Fixture, moves []move) *fixture.Fixture {
	f := StartOf(start)
	var held mgl32.Vec2
	for i, m := range moves {
		// The last move may have been ended by a tick that could not be made, which needs its input too.
		ticks := m.ticks
		if i == len(moves)-1 {
			ticks++
		}
		for tick := range ticks {
			in := m.inputAt(tick, 1/f.TickRate)
			given := fixture.Input{Tick: f.Ticks + int(tick) + 1}
			if in.Move != held {
				held, given.Move = in.Move, &in.Move
			}
			if in.Jump > 0 {
				given.Jump = &in.Jump
			}
			if given != (fixture.Input{Tick: given.Tick}) {
				f.Inputs = append(f.Inputs, given)
			}
		}
		f.Ticks += int(m.ticks)
	}
	return f
}
