package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
	"slopelab/physics"
)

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

// LongPaths is the whole of each path that is too long for a moment to draw.
func (s *Stage) LongPaths() *Drawing {
	d := &Drawing{}
	for n, r := range s.runs {
		if len(r.Frames) > nearTicks {
			// Written in place, as a copy of a long path would stay in the heap.
			d.Items = append(d.Items, Item{Kind: Thread, Quantity: pathQuantity(n), Start: len(d.Points), Count: len(r.Frames), Size: 1})
			d.Points = slices.Grow(d.Points, 3*len(r.Frames))
			for i := range r.Frames {
				d.Points = append(d.Points, r.Frames[i].Position[:]...)
			}
		}
	}
	return d
}
