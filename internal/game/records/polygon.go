package records

import "github.com/go-gl/mathgl/mgl32"

const leastPolygonSize = 12

// vertices are positions by key.
type vertices map[uint16]mgl32.Vec3

// vertices also gives the corners of the box around them.
func (r *reader) vertices() (all vertices, low, high mgl32.Vec3) {
	if format := r.u32(); format != 1 {
		r.fail("its vertices are of the unknown type %d", format)
	}
	count := r.count(4 + 2*vecSize)
	all = make(vertices, count)
	for i := range count {
		key := r.u16()
		texturePoints := int(r.u16())
		position := r.vec()
		r.checkVec("a vertex", position)
		r.skip(vecSize + 8*texturePoints) // a normal comes first
		all[key] = position
		if i == 0 {
			low, high = position, position
		}
		for axis, x := range position {
			low[axis] = min(low[axis], x)
			high[axis] = max(high[axis], x)
		}
	}
	return all, low, high
}

type polygon struct {
	key        uint16
	vertexKeys []uint16
}

func (r *reader) polygon() polygon {
	const (
		noFrontTexture = 4
		noBackTexture  = 8
		twoSided       = 2
	)
	key := r.u16()
	corners := int(r.u8())
	flags := r.u8()
	sides := r.u32()
	r.skip(4) // its surfaces
	vertexKeys := several(corners, r.u16)
	if flags&noFrontTexture == 0 {
		r.skip(corners)
	}
	if sides == twoSided && flags&noBackTexture == 0 {
		r.skip(corners)
	}
	return polygon{key, vertexKeys}
}

func (r *reader) corners(p polygon, all vertices) []mgl32.Vec3 {
	corners := make([]mgl32.Vec3, len(p.vertexKeys))
	for i, key := range p.vertexKeys {
		position, found := all[key]
		if !found {
			r.fail("polygon %d uses vertex %d, which does not exist", p.key, key)
		}
		corners[i] = position
	}
	return corners
}
