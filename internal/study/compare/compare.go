// Package compare finds where two runs differ, and which quirks would account for it.
package compare

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Tolerance is how far a vector's components may differ unless another is asked for.
const Tolerance = 0.002

// CheckTolerance refuses one that is negative, huge or NaN.
func CheckTolerance(tolerance float32) error {
	if tolerance >= 0 && tolerance <= 1e6 {
		return nil
	}
	return fmt.Errorf("tolerance %v is out of range; it must be from 0 to 1,000,000", tolerance)
}

// Never stands for a tick that was not found.
const Never = -1

// Result covers the ticks and fields that both runs have.
type Result struct {
	Coverage

	First       int // the first tick that differs in any field
	FirstFields field.Set
	Parts       int     // the first tick whose position differs
	PartsByThen bool    // the tick before Parts was not compared, so they may have parted sooner
	FinalGap    float32 // between the positions on the last common tick
}

// differences is the fields among both whose values differ.
func differences(both field.Set, tolerance float32, a, b func(field.Field) field.Value) (differ field.Set) {
	for f := range field.End {
		if !both.Has(f) {
			continue
		}
		inA, inB := a(f), b(f)
		// A normal that is absent is zero, and many clients log it so.
		if inA.N != inB.N && !f.IsNormal() || !within(inA.Vector, inB.Vector, tolerance) {
			differ = differ.With(f)
		}
	}
	return differ
}

// within is false of NaN and infinity.
func within(a, b mgl32.Vec3, tolerance float32) bool {
	return mgl32.Abs(a[0]-b[0]) <= tolerance && mgl32.Abs(a[1]-b[1]) <= tolerance && mgl32.Abs(a[2]-b[2]) <= tolerance
}

func values(r *run.Run, i int) func(field.Field) field.Value {
	return func(f field.Field) field.Value { return r.Value(i, f) }
}

// Frame is the fields in which a simulated frame differs from frame i of a run.
func Frame(frame *trace.Frame, observed *run.Run, i int, tolerance float32) field.Set {
	simulated := func(f field.Field) field.Value { return f.Of(&frame.State, &frame.Report) }
	both := observed.Has(i) & field.In(&frame.State)
	if frame.Counts == observed.Frames[i].Counts { // a search compares millions of frames, and half the fields are counts
		both &= 1<<field.StepDown - 1
	}
	return differences(both, tolerance, simulated, values(observed, i))
}

// At is the fields that differ on one tick.
func At(a, b *run.Run, tick int) field.Set {
	i, inA := a.Index(tick)
	j, inB := b.Index(tick)
	if !inA || !inB {
		return 0
	}
	return differences(a.Has(i)&b.Has(j), Tolerance, values(a, i), values(b, j))
}

// Runs compares two runs tick by tick.
func Runs(a, b *run.Run, tolerance float32) (Result, error) {
	r := Result{Coverage: coverageOf(a, b), First: Never, Parts: Never}
	previous := -1 // the last tick compared
	for i, j := range common(a, b) {
		tick := a.Frames[i].Tick
		both := a.Has(i) & b.Has(j)
		r.FinalGap = a.Frames[i].Position.Sub(b.Frames[j].Position).Len()
		if r.Parts != Never {
			continue
		}
		differ := differences(both, tolerance, values(a, i), values(b, j))
		if differ != 0 && r.First == Never {
			r.First = tick
			r.FirstFields = differ
		}
		if differ.Has(field.Position) {
			r.Parts = tick
			r.PartsByThen = previous != tick-1
		}
		previous = tick
	}
	return r, r.trouble(r.First != Never)
}

// IsSame is the answer. If it is strict, a tick that one run lacks is a difference.
func (r Result) IsSame(strict bool) bool { return r.First == Never && (!strict || r.Missing == Never) }

// IsOnlyMissing is true if no tick differs, but one run lacks some.
func (r Result) IsOnlyMissing() bool { return r.First == Never && r.Missing != Never }

// Verdict keeps "the paths part" distinct from "only a normal or a count differs".
func (r Result) Verdict() string {
	verb := "part at"
	if r.PartsByThen {
		verb = "have parted by"
	}
	parting := fmt.Sprintf("The paths %s tick %d and end %s apart.", verb, r.Parts, text.Length(r.FinalGap))
	if !r.HasFinalGap() {
		parting = fmt.Sprintf("The paths %s tick %d, and end no finite distance apart.", verb, r.Parts)
	}
	only := fmt.Sprintf("tick %d differs only in %s.", r.First, text.List(r.FirstFields.Names()))
	switch {
	case r.IsOnlyMissing():
		return fmt.Sprintf("The runs agree where both have a tick, but only one has tick %d.", r.Missing)
	case r.First == Never && r.Partly != 0:
		return "The runs agree in the fields that both have."
	case r.First == Never:
		return "The runs are the same."
	case r.Parts == Never:
		return "The paths stay together; " + only
	case r.First < r.Parts:
		return parting + " Before that, " + only
	}
	return parting
}

// HasFinalGap is false if a last position is NaN, infinite or nearly so.
func (r Result) HasFinalGap() bool { return r.FinalGap <= math.MaxFloat32 }

// FirstStep finds the first step to end differently in two simulations of a tick. It returns its
// index in each, or Never where that tick has no such step.
func FirstStep(a, b run.Tick) (inA, inB int) {
	orderA, orderB := a.InOrderOfEnding(), b.InOrderOfEnding()
	for n := range min(len(orderA), len(orderB)) {
		if !sameStep(&a.Events[orderA[n]], &b.Events[orderB[n]]) {
			return orderA[n], orderB[n]
		}
	}
	return Never, Never
}

func sameStep(x, y *event.Event) bool {
	near := func(a, b mgl32.Vec3) bool { return within(a, b, Tolerance/10) }
	return x.Kind == y.Kind && x.Answer == y.Answer &&
		slices.EqualFunc(x.Vectors(), y.Vectors(), near) &&
		near(x.After.Probe, y.After.Probe) &&
		near(x.After.ContactNormal, y.After.ContactNormal) &&
		near(x.After.CollisionNormal, y.After.CollisionNormal) &&
		near(x.After.SlidingNormal, y.After.SlidingNormal)
}
