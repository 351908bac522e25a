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

func (e *edge) isAlongside(q vec) bool {
	along := q.sub(e.start).dot(e.along)
	return along >= 0 && along <= e.along.dot(e.along)
}

// lineReaches is for the whole line that the edge lies on.
func (e *edge) lineReaches(q vec, reach2 float32) bool {
	inward := q.sub(e.start).dot(e.inward)
	return float32(inward*inward) <= float32(e.inward.dot(e.inward)*reach2)
}

func (e *edge) startReaches(q vec, reach2 float32) bool {
	gap := q.sub(e.start)
	return gap.dot(gap) <= reach2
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

// reaches reports whether q, a point of the plane, is inside or within √reach2 of the outline. It
// goes edge by edge as the game does, which misjudges a polygon that is not convex.
func (p *polygon) reaches(q vec, reach2 float32) bool {
	if p.firstEdgeOutside(q) == nil {
		return true
	}
	for i := range p.edges {
		e := &p.edges[i]
		if e.hasOutside(q) {
			if !e.lineReaches(q, reach2) {
				return false
			}
			if e.isAlongside(q) {
				return true
			}
		}
		if e.startReaches(q, reach2) {
			return true
		}
	}
	return false
}

// touches is true from either side.
func (p *polygon) touches(sphere ball, epsilon float32) bool {
	centre, radius := sphere.centre, sphere.radius
	height := p.distance(centre)
	reach := radius - epsilon
	if !within(height, reach) || !p.bounds.overlaps(boxAround(centre, radius)) {
		return false
	}
	return p.reaches(centre.sub(p.n.scale(height)), float32(reach*reach)-float32(height*height))
}

// supports lets a centre overhang the outline by reach.
func (p *polygon) supports(centre vec, reach float32, up vec, missesCorners bool) bool {
	if p.n.dot(up) < Epsilon {
		return false
	}
	q := p.under(centre, up)
	reach2 := float32(reach * reach)
	if !missesCorners {
		return p.reaches(q, reach2)
	}
	for i := range p.edges {
		e := &p.edges[i]
		if e.hasOutside(q) {
			return e.isAlongside(q) && e.lineReaches(q, reach2)
		}
		if e.startReaches(q, reach2) {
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
