package scene

import (
	"slices"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

// Whatever a tick's sentence names has a label, which does not give way to others.

func (p painter) mentions(name string) bool {
	return slices.ContainsFunc(p.told.Sentence.Spans(), func(span quantity.Span) bool { return span.Quantity == name })
}

// markOptionalLabels leaves those that the sentence mentions. A step, a lesson and a capture draw
// only what they are about.
func (p painter) markOptionalLabels() {
	if p.told.Sentence == "" || p.view.Lesson != nil {
		return
	}
	for i := range p.Items {
		item := &p.Items[i]
		isAlwaysNeeded := slices.Contains([]string{quantity.Other, quantity.Handle, quantity.Seam}, item.Quantity)
		isHop := item.Kind == Note && item.Quantity == quantity.Height // its arc would mislead without it
		item.Optional = !isAlwaysNeeded && !isHop && !p.mentions(item.Quantity)
	}
}

// labelWhatIsTold adds what the rest of the drawing has left out.
func (p painter) labelWhatIsTold() {
	if p.told.Sentence == "" {
		return
	}
	t := p.runs[0].Inspect(p.view.Tick)
	for _, named := range p.told.Named {
		p.labelNamed(t, named)
	}
	for _, span := range p.told.Sentence.Spans() {
		if span.Quantity == "" || span.Quantity == quantity.Steep { // a steep face is among the named
			continue
		}
		if !p.keepLabel(span.Quantity) {
			p.drawMentioned(t, span)
		}
	}
}

// keepLabel makes the first label of a quantity a needed one, and reports whether there is any.
func (p painter) keepLabel(name string) bool {
	i := slices.IndexFunc(p.Items, func(item Item) bool { return item.Quantity == name && item.Label != "" })
	if i >= 0 {
		p.Items[i].Optional = false
	}
	return i >= 0
}

// drawMentioned draws a quantity that is gone by the tick's end, such as a velocity that was zeroed.
// One that has no size or direction to draw is a note at the body.
func (p painter) drawMentioned(t run.Tick, span quantity.Span) {
	at := t.After.Position
	switch span.Quantity {
	case quantity.Stuck:
		p.add(Note, quantity.Stuck, 0, at).Label = "stuck"
	case quantity.Sliding:
		if e := t.Find(event.ShapeCrease, event.ShapeSliding); e != nil {
			p.slidingNormalUsed(t, e)
		}
	case quantity.Contact:
		if plane := t.Before.Contact; plane.Exists() {
			base := p.onPlane(plane, t.Before.Position)
			p.arrow(quantity.Contact, base, plane.Normal.Mul(1.15*p.unit), "contact normal, before").secondary()
		}
	case quantity.Probe:
		if e := t.Find(event.SettleRejected); e != nil {
			p.add(Dots, quantity.Probe, 9, e.From).Label = "probe, thrown away"
		}
	case quantity.Height:
		if e := t.Find(event.ShapeRaised); e != nil {
			p.raise(e)
		}
	}
	if !p.keepLabel(span.Quantity) {
		p.add(Note, span.Quantity, 0, raised(at, t.Run.Body.Foot.Z)).Label = noteFor(span)
	}
}

// noteFor puts the quantity's name before words that begin with a number.
func noteFor(span quantity.Span) string {
	names := map[string]string{
		quantity.Velocity: "velocity", quantity.Normal: "normal part", quantity.Tangent: "tangential part",
		quantity.Out: "rebound", quantity.Moved: "moved", quantity.Request: "request",
	}
	if name := names[span.Quantity]; name != "" && unicode.IsDigit(rune(span.Text[0])) {
		return name + " " + span.Text
	}
	return span.Text
}

// labelNamed leaves polygons and rounds to the setting, which tints them too.
func (p painter) labelNamed(t run.Tick, named explain.Named) {
	e := &named.Step
	plane := physics.Plane{Normal: e.Normal, D: e.D}
	var spot mgl32.Vec3
	switch {
	case slices.ContainsFunc(p.Items, func(item Item) bool { return item.Label == named.Label }):
		return
	case named.IsUnderfoot:
		plane = t.After.Contact
		spot = p.beside(plane, t.After.Position)
	case plane.Exists():
		spot = p.beside(plane, e.From)
	default:
		spot = raised(t.After.Position, t.Run.Body.Foot.Z).Add(run.Unit(t.After.Request).Mul(t.Run.Body.Foot.Radius))
	}
	p.add(Dots, p.footing(physics.Face{Plane: plane}), 5, spot).Label = named.Label
}

// beside is a point of a plane that is clear of the arrows at the foot: up a steep face, and
// behind the body on the ground.
func (p painter) beside(plane physics.Plane, position mgl32.Vec3) mgl32.Vec3 {
	away := p.right.Mul(-1)
	if !p.isWalkable(plane) {
		away = skyward
	}
	along := run.Unit(away.Sub(plane.Normal.Mul(away.Dot(plane.Normal))))
	return p.onPlane(plane, position).Add(along.Mul(0.6 * p.unit))
}
