package scene

import "github.com/go-gl/mathgl/mgl32"

// trace draws an outline. The side view has its section instead.
func (s *setting) trace(l look, corners []mgl32.Vec3, within block) {
	if !s.section.Exists() {
		s.traceEdges(l, edgesOf(corners), within)
	} else if ends := crossings(s.section, corners); len(ends) >= 2 {
		s.add(look{Segments, l.quantity, max(l.width, 2), l.dashed}, ends[:2]...)
	}
}

func (s *setting) traceEdges(l look, edges []segment, within block) {
	s.spare = s.spare[:0]
	for _, ends := range edges {
		s.spare = within.appendSegment(s.spare, ends[0], ends[1])
	}
	s.add(l, s.spare...)
}

// traceAll draws outlines whole, even in the side view.
func (s *setting) traceAll(l look, outlines [][]mgl32.Vec3) {
	within := s.sides
	if s.section.Exists() {
		within = everywhere
	}
	for _, outline := range outlines {
		s.traceEdges(l, edgesOf(outline), within)
	}
}

// traceOnGround draws a line along the terrain. In the side view a post marks where it passes.
func (s *setting) traceOnGround(l look, ends segment) {
	if !s.section.Exists() {
		s.traceEdges(l, []segment{ends}, s.terrainBlock())
	} else if point, crosses := Crossing(s.section, ends[0], ends[1]); crosses {
		l.kind = Segments
		s.add(l, raised(point, -s.span), raised(point, s.span))
	}
}
