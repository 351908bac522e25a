package figure

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/present/scene"
	"slopelab/physics"
)

// piece is a part of a surface, or with two corners a part of an edge.
type piece struct {
	item    *scene.Item
	corners []mgl32.Vec3
	plane   physics.Plane // none for an edge
	normal  mgl32.Vec3    // to shade it by
}

// backToFront orders pieces for painting, as SVG knows no depth. It splits them at each other's
// planes, as a BSP tree does, because no order of whole floors, walls and crates need be right.
func backToFront(pieces []piece, toViewer mgl32.Vec3) []piece {
	const deepest, mostGrowth = 32, 5
	order := ordering{toViewer: toViewer, splitsLeft: mostGrowth * len(pieces)}
	order.add(pieces, deepest)
	if order.splitsLeft < 0 { // a heap of polygons that pass through each other
		return order.byDistance(pieces)
	}
	return order.sorted
}

type ordering struct {
	toViewer   mgl32.Vec3
	splitsLeft int
	sorted     []piece
}

// byDistance is right for a convex shape, and the best guess for the rest.
func (o *ordering) byDistance(pieces []piece) []piece {
	return slices.SortedStableFunc(slices.Values(pieces), func(a, b piece) int { return cmp.Compare(a.nearness(o.toViewer), b.nearness(o.toViewer)) })
}

func (o *ordering) add(pieces []piece, levelsLeft int) {
	divider, found := chooseDivider(pieces)
	if !found || levelsLeft == 0 || o.splitsLeft < 0 {
		o.sorted = append(o.sorted, o.byDistance(pieces)...)
		return
	}
	if divider.Normal.Dot(o.toViewer) < 0 {
		divider = scene.Reversed(divider)
	}
	var far, within, near []piece
	for _, p := range pieces {
		behind, ahead := sidesReached(divider, p.corners)
		switch {
		case behind && ahead:
			o.splitsLeft--
			far = append(far, p.inFront(scene.Reversed(divider)))
			near = append(near, p.inFront(divider))
		case behind:
			far = append(far, p)
		case ahead:
			near = append(near, p)
		default:
			within = append(within, p)
		}
	}
	o.add(far, levelsLeft-1)
	o.sorted = append(o.sorted, within...)
	o.add(near, levelsLeft-1)
}

// chooseDivider takes the one of a few planes that splits least and halves best.
func chooseDivider(pieces []piece) (best physics.Plane, found bool) {
	const tried = 8
	var planes []physics.Plane
	for _, p := range pieces {
		// Rounding may leave a sliver off its own plane, which would then never be used up.
		if behind, ahead := sidesReached(p.plane, p.corners); p.plane.Exists() && !behind && !ahead {
			planes = append(planes, p.plane)
		}
	}
	least := math.MaxInt
	for i := 0; i < len(planes); i += 1 + len(planes)/tried {
		if cost := costOf(planes[i], pieces); cost < least {
			best, least = planes[i], cost
		}
	}
	return best, len(planes) > 0
}

func costOf(divider physics.Plane, pieces []piece) int {
	const ofASplit = 4
	var splits, lean int
	for _, p := range pieces {
		switch behind, ahead := sidesReached(divider, p.corners); {
		case behind && ahead:
			splits++
		case behind:
			lean--
		case ahead:
			lean++
		}
	}
	return ofASplit*splits + max(lean, -lean)
}

func (p piece) nearness(toViewer mgl32.Vec3) (mean float32) {
	for _, corner := range p.corners {
		mean += corner.Dot(toViewer) / float32(len(p.corners))
	}
	return mean
}

func sidesReached(plane physics.Plane, corners []mgl32.Vec3) (behind, ahead bool) {
	const rounding = 0.002 // m
	farthestBehind, farthestAhead := scene.Reach(plane, corners)
	return farthestBehind > rounding, farthestAhead > rounding
}

// inFront takes a plane that passes through the piece.
func (p piece) inFront(plane physics.Plane) piece {
	if len(p.corners) > 2 {
		p.corners = scene.InFront(plane, p.corners)
		return p
	}
	from, to := p.corners[0], p.corners[1]
	crossing, _ := scene.Crossing(plane, from, to)
	if plane.Distance(from) < 0 {
		p.corners = []mgl32.Vec3{crossing, to}
	} else {
		p.corners = []mgl32.Vec3{from, crossing}
	}
	return p
}
