package physics

import "github.com/go-gl/mathgl/mgl32"

type polygon struct {
	plane
	edges  []edge // last corner to first, first to second, and so on
	bounds box
	index  int32 // in the world's list
}

type edge struct {
	start, along, inward vec
}

// boundsMargin is more than rounding can add to a polygon's reach.
const boundsMargin = 0.05

func newPolygon(index int, points []mgl32.Vec3) polygon {
	corners := make([]vec, len(points))
	for i, point := range points {
		corners[i] = toVec(point)
	}
	p := polygon{plane: planeThrough(corners...), edges: make([]edge, len(corners)), index: int32(index)}
	start := corners[len(corners)-1]
	// The game's polygons may not be quite flat.
	var warp float32
	for _, corner := range corners {
		warp = max(warp, abs(p.distance(corner)))
	}
	p.bounds = boxAround(start, boundsMargin+warp)
	for i, end := range corners {
		along := end.sub(start)
		p.edges[i] = edge{start, along, p.n.cross(along)}
		p.bounds = p.bounds.union(boxAround(end, boundsMargin+warp))
		start = end
	}
	return p
}

func (e *edge) hasOutside(q vec) bool { return q.sub(e.start).dot(e.inward) < 0 }

// share is how far along the edge q lies: 0 at its start, 1 at its end.
func (e *edge) share(q vec) float32 { return q.sub(e.start).dot(e.along) / e.along.dot(e.along) }

func (e *edge) distance2(q vec) float32 {
	gap := q.sub(e.start)
	share := e.share(q)
	if share >= 1 {
		gap = gap.sub(e.along)
	} else if share > 0 {
		gap = gap.sub(e.along.scale(share))
	}
	return gap.dot(gap)
}

// firstEdgeOutside is nil if q, a point of the plane, is inside the polygon.
func (p *polygon) firstEdgeOutside(q vec) *edge {
	for i := range p.edges {
		if p.edges[i].hasOutside(q) {
			return &p.edges[i]
		}
	}
	return nil
}

// reaches reports whether q, a point of the plane, is inside or within √reach2 of the outline.
func (p *polygon) reaches(q vec, reach2 float32) bool {
	if p.firstEdgeOutside(q) == nil {
		return true
	}
	for i := range p.edges {
		if p.edges[i].distance2(q) <= reach2 {
			return true
		}
	}
	return false
}

// touches is true from either side.
func (p *polygon) touches(sphere ball) bool {
	centre, radius := sphere.centre, sphere.radius
	height := p.distance(centre)
	reach := radius - Epsilon
	if !within(height, reach) || !p.bounds.overlaps(boxAround(centre, radius)) {
		return false
	}
	return p.reaches(centre.sub(p.n.scale(height)), float32(reach*reach)-float32(height*height))
}

// supports lets a sphere overhang the outline by half its radius.
func (p *polygon) supports(sphere ball, up vec, missesCorners bool) bool {
	if p.n.dot(up) < Epsilon {
		return false
	}
	q := p.under(sphere.centre, up)
	reach2 := float32(sphere.radius * sphere.radius / 4)
	if !missesCorners {
		return p.reaches(q, reach2)
	}
	for i := range p.edges {
		e := &p.edges[i]
		if e.hasOutside(q) {
			share := e.share(q)
			return share >= 0 && share <= 1 && e.distance2(q) <= reach2
		}
		gap := q.sub(e.start)
		if gap.dot(gap) <= reach2 {
			return true
		}
	}
	return true
}

// corners lists them from the first.
func (p *polygon) corners() []vec {
	corners := make([]vec, len(p.edges))
	for i := range corners {
		corners[i] = p.edges[(i+1)%len(corners)].start
	}
	return corners
}
