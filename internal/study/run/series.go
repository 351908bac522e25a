package run

import (
	"math"

	"slopelab/internal/format/field"
)

// unknown is what a recording cannot tell.
var unknown = float32(math.NaN())

// Height is how far the body is above where it would rest. It is zero in contact with the ground.
func (r *Run) Height(i int) float32 {
	if r.Frames[i].Contact.Exists() {
		return 0
	}
	if r.Mover != nil && IsTame(r.Frames[i].Position) {
		if height, ground := r.Mover.Clearance(r.Frames[i].Position); ground.Exists() {
			return height
		}
	}
	return unknown
}

// NormalSpeed is along the contact normal, or in the air along the normal of the ground below.
func (r *Run) NormalSpeed(i int) float32 {
	frame := &r.Frames[i]
	ground := frame.Contact
	if !ground.Exists() && r.Mover != nil && IsTame(frame.Position) {
		_, ground = r.Mover.Clearance(frame.Position)
	}
	if !ground.Exists() || !r.Has(i).Has(field.Velocity) || !IsTame(frame.Velocity) || !IsTame(ground.Normal) {
		return unknown
	}
	return frame.Velocity.Dot(ground.Normal)
}

// Speed is that of the velocity, which walking is not in.
func (r *Run) Speed(i int) float32 {
	if !r.Has(i).Has(field.Velocity) || !IsTame(r.Frames[i].Velocity) {
		return unknown
	}
	return r.Frames[i].Velocity.Len()
}

// Moved is the distance from the tick before.
func (r *Run) Moved(i int) float32 {
	if i == 0 || r.Frames[i-1].Tick != r.Frames[i].Tick-1 || !IsTame(r.Frames[i-1].Position) || !IsTame(r.Frames[i].Position) {
		return unknown
	}
	return r.Frames[i].Position.Sub(r.Before(i).Position).Len()
}

// Totals is the counts of a range of ticks.
type Totals struct {
	Counts       [field.End]int // by field
	Has          field.Set
	Ticks, Stuck int
}

// Total adds up the ticks from first to last.
func (r *Run) Total(first, last int) (t Totals) {
	for i, _ := r.Index(max(first, 1)); i < len(r.Frames) && r.Frames[i].Tick <= last; i++ {
		frame := &r.Frames[i]
		t.Ticks++
		t.Has |= r.Has(i)
		for f := field.StepDown; f < field.End; f++ {
			t.Counts[f] += int(*f.Count(&frame.Counts))
		}
		if frame.Stuck {
			t.Stuck++
		}
	}
	return t
}

// EdgeSlidesPerSweep is the ratio that tells a glide that digs from one that does not.
func (t Totals) EdgeSlidesPerSweep() (float32, bool) {
	if t.Counts[field.Sweep] == 0 {
		return 0, false
	}
	return float32(t.Counts[field.EdgeSlide]) / float32(t.Counts[field.Sweep]), t.Has.Has(field.EdgeSlide)
}

// SlidingNormalsPerEdgeSlide rises with the number of sub-steps in a tick of the glide.
func (t Totals) SlidingNormalsPerEdgeSlide() (float32, bool) {
	if t.Counts[field.EdgeSlide] == 0 {
		return 0, false
	}
	return float32(t.Counts[field.SetSlidingNormal]) / float32(t.Counts[field.EdgeSlide]), t.Has.Has(field.SetSlidingNormal)
}
