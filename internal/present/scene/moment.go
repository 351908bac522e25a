package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/field"
	"slopelab/internal/base/text"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// painter draws one moment.
type painter struct {
	*Stage
	*Drawing
	view link.View
}

// Moment draws a tick of the first run, or one step of it, and frames it. The view's tick and
// step must exist. The grips are drawn as handles.
func (s *Stage) Moment(view link.View, grips []Grip) (*Drawing, Focus) {
	p := painter{s, &Drawing{}, view}
	first := s.runs[0]
	at := first.Frames[view.Tick].Position
	around := []mgl32.Vec3{at, raised(at, s.height())}
	margin := max(1.5*s.unit, 2*s.stride)
	if s.reachesDown && view.View != "top" {
		around = append(around, raised(at, -1.1*s.unit))
	}
	if len(s.runs) > 1 {
		around = append(around, p.second(view.Tick)...)
	}
	switch {
	case s.playback != nil:
		p.record(view.Tick)
	case view.Step != link.Unset:
		around, margin = p.step(first.Inspect(view.Tick), view.Step)
	default:
		p.tick(first.Inspect(view.Tick))
		if height := first.Height(view.Tick); height > 0 {
			around = append(around, raised(at, -min(height, 12*s.unit)))
		}
	}
	// The paths come last, as arrows often lie along them.
	for n, r := range slices.Backward(s.runs) {
		p.trail(r, view.Tick, pathQuantity(n))
	}
	p.handles(grips)
	subject := s.subject(view, around, margin, grips)
	focus := s.focus(view, subject)
	p.nameLandblocks(at, focus)
	p.markOptionalLabels()
	p.underlay(s.ground(view, at, subject))
	p.Items = slices.DeleteFunc(p.Items, func(item Item) bool { return slices.Contains(view.Hidden, item.Quantity) })
	if !slices.ContainsFunc(p.Items, isVelocity) {
		p.Scales = nil
	}
	if slices.ContainsFunc(p.Items, func(item Item) bool { return item.Kind == Earth }) {
		p.Scales = append(p.Scales, "Ground cut away")
	}
	return p.Drawing, focus
}

// ground stands in for the scenery, unless it is empty.
func (s *Stage) ground(view link.View, at mgl32.Vec3, subject subject) *Drawing {
	switch {
	case view.View == "side":
		return s.section(at)
	case view.View == "orbit" && view.Frame != "world" && staysClose(view.Camera, subject):
		return s.cutaway(subject)
	}
	return &Drawing{}
}

// markOptionalLabels leaves those that the tick's sentence mentions. A step, a lesson and a capture
// draw only what they are about.
func (p painter) markOptionalLabels() {
	if p.playback != nil || p.view.Step != link.Unset || p.view.Lesson != nil {
		return
	}
	mentioned := []string{quantity.Other, quantity.Handle, quantity.Seam}
	for _, span := range explain.Summarize(p.runs[0].Inspect(p.view.Tick)).Sentence.Spans() {
		mentioned = append(mentioned, span.Quantity)
	}
	for i := range p.Items {
		p.Items[i].Optional = !slices.Contains(mentioned, p.Items[i].Quantity)
	}
}

func isVelocity(item Item) bool {
	return slices.Contains([]string{quantity.Velocity, quantity.Normal, quantity.Tangent, quantity.Out}, item.Quantity)
}

// trail is the path near the cursor, with a mark for each tick.
func (p painter) trail(r *run.Run, tick int, name string) {
	i, _ := r.Index(tick)
	from, to := max(i-nearTicks, 0), min(i+nearTicks, len(r.Frames))
	var points, stuck []mgl32.Vec3
	for i := from; i < to; i++ {
		frame := &r.Frames[i]
		points = append(points, frame.Position)
		if frame.Stuck {
			stuck = append(stuck, frame.Position)
		}
	}
	if len(points) > 1 {
		p.add(Line, name, 1, points...)
	}
	if name == quantity.Other {
		p.add(Dots, name, 9, points...).Dashed = true
		p.add(Crosses, name, 13, stuck...)
		return
	}
	p.add(Dots, name, 6, points...)
	p.add(Crosses, quantity.Stuck, 13, stuck...)
}

func (p painter) body(name string, body physics.Body, at mgl32.Vec3, ghost bool) {
	if !ghost {
		p.shadow(at, body.Foot.Radius)
	}
	for _, sphere := range []physics.Sphere{body.Foot, body.Head} {
		if sphere.Radius > 0 {
			p.add(Sphere, name, sphere.Radius, raised(at, sphere.Z)).Dashed = ghost
		}
	}
	// A step has dots of its own, and one more would be taken for one of them.
	if p.view.Step == link.Unset {
		p.add(Dots, name, 10, at)
	}
}

// shadow falls straight down, on the plane of the surface below.
func (p painter) shadow(at mgl32.Vec3, radius float32) {
	mover := p.runs[0].Mover
	if mover == nil || p.view.View != "orbit" {
		return
	}
	_, ground := mover.Clearance(at)
	if !ground.Exists() {
		return
	}
	rim := ellipse(at, mgl32.Vec3{radius, 0, 0}, mgl32.Vec3{0, radius, 0})
	for i, point := range rim {
		rim[i][2] = ground.HeightAt(point[0], point[1])
	}
	p.add(Shadow, quantity.Body, 0, rim...)
}

// second draws the other run's body, and returns points that keep it in the picture if it is near.
func (p painter) second(tick int) []mgl32.Vec3 {
	other := p.runs[1]
	i, found := other.Index(tick)
	if !found {
		return nil
	}
	at := other.Frames[i].Position
	p.body(quantity.Other, p.runs[0].Body, at, true)
	p.add(Note, quantity.Other, 0, raised(at, p.height())).Label = other.Label
	if at.Sub(p.runs[0].Frames[tick].Position).Len() > 40*p.unit {
		return nil
	}
	return []mgl32.Vec3{at, raised(at, p.height())}
}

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
	switch {
	case n == contact.Normal:
		p.arrow(quantity.Collision, base.Add(p.right.Mul(0.09*p.unit)), n.Mul(0.75*p.unit), "collision normal")
	case sliding && n.ApproxEqualThreshold(frame.SlidingNormal, 1e-3):
		p.arrow(quantity.Collision, raised(frame.Position, 0.1*p.unit), n.Mul(0.7*p.unit), "collision normal")
		label = "sliding normal, armed"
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

// magnify is how much to stretch a length so that it reaches enough, and the words that say so.
func (p painter) magnify(length, enough float32) (float32, string) {
	if p.view.Plain || length >= enough || length < 1e-5 {
		return 1, ""
	}
	factor := text.RoundUp(enough / length)
	return factor, " (drawn ×" + text.Short(factor, 0) + ")"
}

// movement draws what was requested and what was delivered.
func (p painter) movement(from, request, moved mgl32.Vec3) {
	p.pair(from, "request", request, "moved", moved)
}

// pair draws a request and what became of it, magnified alike.
func (p painter) pair(from mgl32.Vec3, asked string, request mgl32.Vec3, outcome string, result mgl32.Vec3) {
	factor, note := p.magnify(max(request.Len(), result.Len()), 0.6*p.unit)
	if request.Sub(result).Len() > 0.02*request.Len() {
		p.arrow(quantity.Request, from, request.Mul(factor), asked+" "+text.Length(request.Len())+note).Dashed = true
	}
	p.arrow(quantity.Moved, from, result.Mul(factor), outcome+" "+text.Length(result.Len())+note)
}

func (p painter) record(i int) {
	record := p.playback.Records[i]
	if record.After.Polygon > 0 {
		p.add(Patch, quantity.Ground, 2, p.faces[record.After.Polygon-1].Corners...).labelled("stood on", 0)
	}
	p.body(quantity.Body, record.Body(), record.To, false)
	p.normals(p.runs[0], i)
	p.movement(record.From, record.Target.Sub(record.From), record.To.Sub(record.From))
}

// Grip is points that can be dragged.
type Grip struct {
	ID, Label string
	At        []mgl32.Vec3
	From      *mgl32.Vec3 // where its arrow starts, if it has one
	Slides    string
}

func (p painter) handles(grips []Grip) {
	for _, h := range grips {
		if h.From != nil {
			p.add(Line, quantity.Handle, 2, *h.From, h.At[0]).Dashed = true
		}
		item := p.add(Handle, quantity.Handle, 0, h.At...).labelled(h.Label, 1)
		item.ID, item.Slides = h.ID, h.Slides
	}
}
