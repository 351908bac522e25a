package session

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/outcome"
	"slopelab/trace"
)

// edit returns the text of the fixture that results from setting ID to Text. The page loads it.
func (s *Session) edit(r *Request) (Reply, error) {
	var f *fixture.Fixture
	var err error
	value := object{}
	switch {
	case r.ID == "json":
		f, err = fixture.Parse([]byte(r.Text))
	case r.ID == "ready-map":
		f, value["map"], err = outcome.FindReady(r.Text)
	case s.runs == nil:
		err = errNothingLoaded
	case s.playback != nil && r.ID == "from-here":
		f, err = s.playback.Rebuild(s.settle(r.View).Tick)
	case s.playback != nil:
		err = errRecording
	case r.ID == "from-here":
		f, err = edit.StartFrom(s.runs[0], s.settle(r.View).Tick)
	case r.ID == "driven":
		f = s.runs[0].Fixture.Clone()
		err = f.Validate()
	case r.ID == "cell":
		f, err = s.mapping.open(r.Text)
	default:
		f, value["notice"], err = edit.Apply(s.loaded, r.ID, r.Text)
	}
	if err != nil {
		return Reply{}, err
	}
	value["fixture"] = s.remember(f)
	return Reply{Value: value}, nil
}

// form describes the editor, with the sections in Names open.
func (s *Session) form(r *Request) (Reply, error) {
	return Reply{Value: object{"sections": edit.Form(s.loaded, r.Names)}}, nil
}

// drive runs one live tick, taking over at View.Tick if it is the first. Numbers are the keys
// (forward, right, jump), the speed and the camera's azimuth.
func (s *Session) drive(r *Request) (Reply, error) {
	const jumpSpeed = 5.4 // m/s: about 1.5 m high
	if len(r.Numbers) != 5 {
		return Reply{}, errors.New("drive needs five numbers")
	}
	if s.driver == nil {
		s.driver = edit.Drive(s.runs[0], s.settle(r.View).Tick)
	}
	forward, right, jump, speed, azimuth := r.Numbers[0], r.Numbers[1], r.Numbers[2], r.Numbers[3], r.Numbers[4]
	var move mgl32.Vec2
	if forward != 0 || right != 0 {
		move = edit.Polar(float32(speed), float32(math.Round(azimuth+180-math.Atan2(right, forward)*180/math.Pi)))
	}
	ended := !s.driver.Step(move, float32(jump*jumpSpeed))
	// The link keeps up, so that a reload loses at most a moment; less often as hashing grows slow.
	if last := s.runs[0].Last(); last%(3+last/100) == 0 {
		s.encoded, s.hash = nil, trace.Hash(s.runs[0].Frames)
	}
	return Reply{Value: object{"tick": s.runs[0].Last(), "dt": s.driver.Dt, "ended": ended}}, nil
}
