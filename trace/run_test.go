package trace_test

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/format/field"
	"slopelab/internal/format/shape"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/trace"
)

// "make test" runs this natively, with GOAMD64=v3 and under wasm. A trace's text has the shortest
// decimals that give back each float32, so equal text is equal bits.
func TestTracesHaveTheSameBitsOnEveryPlatform(t *testing.T) {
	const want = "2437854257509eacfcd076109e6c69381ea1d6423fed781d080dc20e85094814"
	sum := sha256.New()
	add := func(frames []trace.Frame) {
		if err := trace.WriteJSONL(sum, frames); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range reference.Names(t) {
		add(reference.Run(t, reference.Fixture(t, name)))
	}
	for _, kind := range shape.Kinds {
		f, _ := edit.Starter(kind.Name)
		for step := range 40 {
			number := kind.Numbers[0]
			f.Shape.Numbers[number.Name] = number.Min + float32((number.Max-number.Min)*float32(step))/40
			add(reference.Run(t, f))
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != want {
		t.Errorf("the traces hash to %s, want %s", got, want)
	}
}

func TestRecordingChangesNoResult(t *testing.T) {
	var log event.Log
	for _, name := range reference.Names(t) {
		f := reference.Fixture(t, name)
		frames := reference.Run(t, f)
		runner, _ := trace.NewRunner(f)
		for _, want := range frames[1:] {
			got := trace.Frame{Tick: want.Tick, Input: want.Input, State: frames[want.Tick-1].State}
			if got.Report = runner.Mover.Record(&got.State, want.Input, &log); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%s: recorded %+v, but ran %+v", name, got, want)
			}
		}
	}
}

func TestAFrameIsAtMost256Bytes(t *testing.T) {
	if size := unsafe.Sizeof(trace.Frame{}); size > 256 {
		t.Errorf("%d bytes", size)
	}
}

func TestHashCoversEveryVersion1FieldAndNoOther(t *testing.T) {
	base := trace.Hash(make([]trace.Frame, 1))
	for f := field.StepDown; f < field.End; f++ {
		frames := make([]trace.Frame, 1)
		*f.Count(&frames[0].Counts) = 1
		if changed := trace.Hash(frames) != base; changed != (f < field.Sweep) {
			t.Errorf("%s changes the hash: %t", f, changed)
		}
	}
	for i := range 8 {
		frames := make([]trace.Frame, 1)
		f := &frames[0]
		if vectors := []*mgl32.Vec3{&f.Position, &f.Velocity, &f.Contact.Normal, &f.CollisionNormal, &f.SlidingNormal}; i < len(vectors) {
			vectors[i][i%3] = -vectors[i][i%3] // even the sign of a zero
		}
		f.Walkable, f.Sliding, f.StationaryFall = i == 5, i == 6, uint8(i/7)
		if trace.Hash(frames) == base {
			t.Errorf("change %d leaves the hash as it was", i)
		}
	}
}

func TestInputsApplyInListOrder(t *testing.T) {
	frames := reference.Run(t, reference.Parse(t, `{"ticks": 3, "body": {"position": [60, 60, 0], "grounded": true}, "inputs": [
		{"tick": 2, "jump": 5, "move": [2, 0]}, {"tick": 2, "move": [7, 0], "dt": 0.1}, {"tick": 1, "move": [1, 0]}]}`))
	if frames[1].Input.Move[0] != 1 || frames[2].Velocity[0] != 2 || frames[2].Input.Dt != 0.1 || frames[3].Input.Move[0] != 7 {
		t.Errorf("%+v", frames)
	}
}

func TestRunEndsBeforeTheTickThatLeavesTheTerrain(t *testing.T) {
	frames := reference.Run(t, reference.Parse(t, `{"ticks": 30, "body": {"position": [191.5, 60, 0], "grounded": true}, "inputs": [{"tick": 1, "move": [6, 0]}]}`))
	if len(frames) != 3 {
		t.Errorf("%d frames", len(frames))
	}
}
