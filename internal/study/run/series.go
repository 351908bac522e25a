package run

import (
	"math"

	"slopelab/internal/base/field"
	"slopelab/internal/present/quantity"
)

// Sign is a band or a mark of the timeline. Its bit in Signs is its place in Timeline.
type Sign struct {
	Label    string `js:"label"`
	Quantity string `js:"quantity"`
	Symbol   string `js:"symbol"` // empty for a band
}

// Timeline lists the bands, then the marks.
var Timeline = []Sign{
	{"airborne", quantity.Height, ""}, {"steep contact", quantity.Steep, ""},
	{"walkable", quantity.Ground, ""}, {"sliding", quantity.Sliding, ""},
	{"hit ground", quantity.Contact, "▼"}, {"leave ground", quantity.Height, "△"},
	{"reflect", quantity.Out, "◆"}, {"stuck", quantity.Stuck, "✕"}, {"wedge", quantity.Collision, "■"},
}

// Signs has a bit for each entry of Timeline that is true of frame i.
func (r *Run) Signs(i int) (bits uint) {
	f, has := &r.Frames[i], r.Has(i)
	contact := r.Value(i, field.Contact).N != 0
	for bit, on := range [...]bool{
		has.Has(field.Contact) && !contact && !f.Walkable, has.Has(field.Walkable) && contact && !f.Walkable, f.Walkable, f.Sliding,
		f.Counts.HitGround > 0, f.Counts.LeaveGround > 0, f.Reflected, f.Stuck, f.Wedged,
	} {
		if on {
			bits |= 1 << bit
		}
	}
	return bits
}

// Plot is a number that can be drawn against ticks. It is NaN where a recording cannot tell.
type Plot struct {
	Label, Quantity string
	Of              func(r *Run, i int) float32
}

var unknown = float32(math.NaN())

// Plots lists them.
var Plots = []Plot{
	{"Height above ground, m", quantity.Height, (*Run).Height},
	{"Speed, m/s", quantity.Velocity, func(r *Run, i int) float32 {
		if !r.Has(i).Has(field.Velocity) {
			return unknown
		}
		return r.Frames[i].Velocity.Len()
	}},
	{"Normal speed, m/s", quantity.Normal, (*Run).normalSpeed},
	{"Moved per tick, m", quantity.Moved, func(r *Run, i int) float32 {
		if i == 0 || r.Frames[i-1].Tick != r.Frames[i].Tick-1 {
			return unknown
		}
		return r.Frames[i].Position.Sub(r.Frames[i-1].Position).Len()
	}},
}

// Height is how far the body is above where it would rest. It is zero in contact with the ground.
func (r *Run) Height(i int) float32 {
	if r.Frames[i].Contact.Exists() {
		return 0
	}
	if r.Mover != nil {
		if height, ground := r.Mover.Clearance(r.Frames[i].Position); ground.Exists() {
			return height
		}
	}
	return unknown
}

// normalSpeed is along the contact normal, or in the air along the normal of the ground below.
func (r *Run) normalSpeed(i int) float32 {
	frame := &r.Frames[i]
	ground := frame.Contact
	if !ground.Exists() && r.Mover != nil {
		_, ground = r.Mover.Clearance(frame.Position)
	}
	if !ground.Exists() || !r.Has(i).Has(field.Velocity) {
		return unknown
	}
	return frame.Velocity.Dot(ground.Normal)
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

// EdgeSlidesPerSweep is the ratio that tells the retail glide from its look-alikes.
func (t Totals) EdgeSlidesPerSweep() (float32, bool) {
	if t.Counts[field.Sweep] == 0 {
		return 0, false
	}
	return float32(t.Counts[field.EdgeSlide]) / float32(t.Counts[field.Sweep]), t.Has.Has(field.EdgeSlide)
}
