package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
)

// painter draws one moment.
type painter struct {
	*Stage
	*Drawing
	view link.View
	told explain.Summary // empty for a step or a capture, which have no sentence about them
}

// Moment draws a tick of the first run, or one step of it, and frames it. The view's tick and
// step must exist. The grips are drawn as handles.
func (s *Stage) Moment(view link.View, grips []Grip) (*Drawing, Focus) {
	p := painter{Stage: s, Drawing: &Drawing{}, view: view}
	if s.playback == nil && view.Step == link.Unset {
		p.told = explain.Summarize(s.runs[0].Inspect(view.Tick))
	}
	at, subject := p.action(grips)
	focus := s.focus(view, subject)
	ground := p.newSetting(at, subject, focus).draw()
	p.handles(grips, isCloseOrbit(view, subject))
	p.nameLandblocks(at, focus)
	p.markOptionalLabels()
	p.underlay(ground)
	p.labelWhatIsTold()
	p.findings(at)
	p.hide(view.Hidden)
	p.Scales = append(p.Scales, ground.Scales...)
	return p.Drawing, focus
}

// action draws the bodies and their arrows. It returns where the first is, and what to frame.
func (p painter) action(grips []Grip) (at mgl32.Vec3, framed subject) {
	s, view := p.Stage, p.view
	first := s.runs[0]
	at = first.Frames[view.Tick].Position
	around := []mgl32.Vec3{at, raised(at, s.height())}
	margin := max(s.leastMargin(), 2*s.stride)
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
		at = first.Inspect(view.Tick).Events[view.Step].After.Accepted
		margin = max(margin, 0.7*s.leastMargin())
	default:
		p.tick(first.Inspect(view.Tick))
		p.hop(first, view.Tick)
		if height := first.Height(view.Tick); height > 0 {
			around = append(around, raised(at, -min(height, 12*s.unit)))
		}
	}
	// The paths come last, as arrows often lie along them.
	for n, r := range slices.Backward(s.runs) {
		p.trail(r, view.Tick, pathQuantity(n))
	}
	return at, s.subject(view, around, margin, grips)
}

func (p painter) record(i int) {
	record := p.playback.Records[i]
	if record.After.Polygon > 0 {
		p.add(Patch, quantity.Ground, 2, p.playback.Faces[record.After.Polygon-1].Corners...).labelled("stood on", 0)
	}
	p.body(quantity.Body, record.Body(), record.To, false)
	p.normals(p.runs[0], i)
	p.movement(record.From, record.Target.Sub(record.From), record.To.Sub(record.From))
}
