package edit_test

import (
	"testing"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/physics"
)

func TestStartingFromATickKeepsTheCellOnABorderAndThePlanesLandblock(t *testing.T) {
	var onBorder, acrossSeam int
	for _, c := range reference.RareCases(t) {
		r := reference.Simulate(t, c.Fixture)
		for tick, frame := range r.Frames[:r.Last()] {
			if frame.WestCell || frame.SouthCell {
				onBorder++
			}
			if frame.ContactLandblock != [2]int8{} {
				acrossSeam++
			}
			resumed, err := edit.StartFrom(r, tick)
			if err != nil {
				t.Fatal(c.Name, err)
			}
			if got, want := lastState(t, resumed), r.Frames[r.Last()].State; got != want {
				t.Fatalf("%s from tick %d ends in %+v, want %+v", c.Name, tick, got, want)
			}
		}
	}
	if onBorder == 0 || acrossSeam == 0 {
		t.Errorf("%d ticks began on a border, and %d on a plane from across a seam", onBorder, acrossSeam)
	}
}

// lastState goes through the fixture's text, as a link does.
func lastState(t *testing.T, f *fixture.Fixture) physics.State {
	saved := reference.Parse(t, string(f.JSON()))
	saved.World = f.World
	frames := reference.Run(t, saved)
	return frames[len(frames)-1].State
}
