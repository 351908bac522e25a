package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// normals draws the contact plane and the three normals of frame i. A landing's two records stand
// side by side.
func (p painter) normals(r *run.Run, i int) {
	frame := &r.Frames[i]
	base := frame.Position
	contact := frame.Contact
	if contact.Exists() {
		base = p.onPlane(contact, frame.Position)
		p.disc(quantity.Contact, base, contact.Normal, 0.75*p.unit)
		p.arrow(quantity.Contact, base, contact.Normal.Mul(1.15*p.unit), "contact normal")
	}
	centre := raised(frame.Position, r.Body.Foot.Z)
	sliding := frame.Sliding && r.Has(i).Has(field.SlidingNormal)
	label := "sliding normal"
	n := frame.CollisionNormal
	if n != (mgl32.Vec3{}) {
		label = "sliding normal, armed"
	}
	switch {
	case n == contact.Normal:
		p.arrow(quantity.Collision, base.Add(p.right.Mul(0.09*p.unit)), n.Mul(0.75*p.unit), "collision normal")
	case sliding && n.ApproxEqualThreshold(frame.SlidingNormal, 1e-3):
		p.arrow(quantity.Collision, raised(frame.Position, 0.1*p.unit), n.Mul(0.7*p.unit), "collision normal")
	default:
		p.arrow(quantity.Collision, centre, n.Mul(0.9*p.unit), "collision normal")
	}
	if sliding {
		p.arrow(quantity.Sliding, frame.Position, frame.SlidingNormal.Mul(1.25*p.unit), label)
	}
}

// onPlane is where the foot of a body at a position meets a plane: at its lowest point on
// terrain, and elsewhere at the point nearest its centre.
func (p painter) onPlane(plane physics.Plane, position mgl32.Vec3) mgl32.Vec3 {
	body := p.runs[0].Body
	point := body.LowestPoint(position)
	if mgl32.Abs(plane.Distance(point)) > 0.01 {
		point = raised(position, body.Foot.Z)
	}
	return point.Sub(plane.Normal.Mul(plane.Distance(point)))
}

// magnification is how much to stretch a length so that it reaches enough.
func (p painter) magnification(length, enough float32) float32 {
	if p.view.Plain || length >= enough || length < 1e-5 {
		return 1
	}
	return text.RoundUp(enough / length)
}

// magnified owns up to a factor among the scales, and returns the same for a label.
func (p painter) magnified(what string, factor float32, quantities ...string) string {
	if factor == 1 {
		return ""
	}
	times := "drawn ×" + text.Short(factor, 0)
	p.scaled = append(p.scaled, scaled{what + " " + times, quantities})
	return " (" + times + ")"
}

// movement draws what was requested and what was delivered.
func (p painter) movement(from, request, moved mgl32.Vec3) {
	p.pair(from, "request", request, "moved", moved)
}

// pair draws a request and what became of it, magnified alike.
func (p painter) pair(from mgl32.Vec3, asked string, request mgl32.Vec3, outcome string, result mgl32.Vec3) {
	factor := p.magnification(max(request.Len(), result.Len()), 0.6*p.unit)
	note := p.magnified("Moves", factor, quantity.Request, quantity.Moved)
	if request.Sub(result).Len() > 0.02*request.Len() || p.mentions(quantity.Request) {
		p.arrow(quantity.Request, from, request.Mul(factor), asked+" "+text.Length(request.Len())+note).Dashed = true
	}
	p.arrow(quantity.Moved, from, result.Mul(factor), outcome+" "+text.Length(result.Len())+note)
}
