package scene

import (
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

func bodyPosition(t *testing.T, d *Drawing) mgl32.Vec3 {
	t.Helper()
	for _, item := range d.Items {
		if item.Kind == Dots && item.Quantity == quantity.Body {
			return d.PointsOf(item)[0]
		}
	}
	t.Fatal("no body is drawn")
	return mgl32.Vec3{}
}

func TestWithDrawsOtherRunsButHoldsTheCamera(t *testing.T) {
	f, err := fixture.Load("bounce-flat")
	if err != nil {
		t.Fatal(err)
	}
	thrown := f.Clone()
	thrown.Body.Velocity = mgl32.Vec3{-3, 20, 9}
	before, after := simulate(t, f), simulate(t, thrown)

	stage := NewStage(before, nil)
	fresh := NewStage(after, nil)
	if fresh.angles == stage.angles || fresh.topSpeed == stage.topSpeed || fresh.stride == stage.stride {
		t.Fatal("the two runs must call for different cameras and scales")
	}
	held := stage.With(after)

	view := link.View{Tick: 1, Step: link.Unset, View: "orbit"}
	for s, runs := range map[*Stage][]*run.Run{stage: before, held: after} {
		drawing, _ := s.Moment(view, nil)
		if got, want := bodyPosition(t, drawing), runs[0].Frames[1].Position; got != want {
			t.Errorf("the body is drawn at %v, want %v", got, want)
		}
	}
	held.runs = before
	if !reflect.DeepEqual(held, stage) {
		t.Error("With changed more than the runs")
	}
}
