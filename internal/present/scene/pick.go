package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/link"
	"slopelab/physics"
)

// Picked is what the user points at.
type Picked struct {
	Name  string
	Facts []string
	Point mgl32.Vec3
	// CanStand is true if a body can be put at the point. Cell then holds it, in a world with cells.
	CanStand bool
	Cell     physics.CellID
	// Placement is the index of a building or an object among the world's, or else −1.
	Placement int
	// Finding is the number of a survey's finding, from 1, or else 0.
	Finding int
}

// Pick finds the nearest surface along a ray, of those that Moment draws for the same view and grips.
func (s *Stage) Pick(view link.View, grips []Grip, ray Ray) (picked Picked, found bool) {
	p := painter{Stage: s, Drawing: &Drawing{}, view: view}
	at, framed := p.action(grips)
	focus := s.focus(view, framed)
	drawn := p.newSetting(at, framed, focus)
	const markSize = 0.025 // of the picture's height
	if i := s.findingAlong(ray, markSize*drawn.span, view.Hidden); i >= 0 {
		mark := s.search.Findings[i]
		return Picked{Name: mark.Label, Facts: []string{mark.Sentence}, Point: mark.At, Placement: -1, Finding: i + 1}, true
	}
	drawn.draw()
	surfaces := slices.DeleteFunc(drawn.surfaces, func(each surface) bool { return slices.Contains(view.Hidden, s.footing(each.Face)) })
	var hit *surface
	var point mgl32.Vec3
	if drawn.section.Exists() {
		const tolerance = 0.04 // of the picture's height
		hit, point = nearestInSection(surfaces, drawn.section, ray, tolerance*drawn.span)
	} else {
		hit, point = nearestAlong(surfaces, ray)
	}
	if hit == nil {
		return picked, false
	}
	return p.describe(*hit, point), true
}

// nearestAlong passes through the backs of faces, as the eye does.
func nearestAlong(surfaces []surface, ray Ray) (hit *surface, point mgl32.Vec3) {
	nearest := mgl32.InfPos
	for i := range surfaces {
		if surfaces[i].Plane.Normal.Dot(ray.Along) >= 0 {
			continue
		}
		// The later one wins a tie, as what is built is drawn over the terrain.
		const tie = 0.002 // m
		if distance, found := ray.hits(surfaces[i].Face); found && distance < nearest+tie {
			hit, nearest = &surfaces[i], distance
		}
	}
	return hit, ray.at(nearest)
}

// nearestInSection is for the side view, where each surface is a line.
func nearestInSection(surfaces []surface, section physics.Plane, ray Ray, tolerance float32) (hit *surface, point mgl32.Vec3) {
	distance, ahead := ray.reaches(section)
	if !ahead {
		return nil, point
	}
	pointer := ray.at(distance)
	for i := range surfaces {
		ends := crossings(section, surfaces[i].Corners)
		if len(ends) < 2 {
			continue
		}
		onLine := nearestOnSegment(ends[0], ends[1], pointer)
		if gap := onLine.Sub(pointer).Len(); gap <= tolerance {
			hit, point, tolerance = &surfaces[i], onLine, gap
		}
	}
	return hit, point
}
