package physics

import "slopelab/internal/base/event"

// mesh is polygons in a tree. Loose polygons have none, and are found by their boxes instead.
type mesh struct {
	polygons []polygon
	nodes    []node // the root first
}

type node struct {
	bounds ball

	plane       plane
	front, back int32 // 0 if missing, as the root is nobody's child

	leaf     bool
	solid    bool // and it has polygons
	polygons []*polygon
}

// placedMesh is a mesh somewhere in the world.
type placedMesh struct {
	*mesh
	placed  bool // false for loose polygons, whose frame is the world's
	frame   frame
	scale   float32
	up      vec // the world's z, in the frame
	isShell bool
	number  int32 // in the world's list
	subject event.Subject
}

func looseMesh(m *mesh) *placedMesh { return &placedMesh{mesh: m, scale: 1, up: vec{z: 1}} }

// inside takes a sphere into the mesh's frame.
func (m *placedMesh) inside(sphere ball) ball {
	if !m.placed {
		return sphere
	}
	return m.shrink(sphere)
}

// shrink is apart so that inside is small enough to be inlined.
func (m *placedMesh) shrink(sphere ball) ball {
	sphere.centre = m.frame.unturned(sphere.centre.sub(m.frame.origin))
	if m.scale == 1 {
		return sphere
	}
	return ball{sphere.centre.shrunk(m.scale), sphere.radius / m.scale}
}

// direction and point take those out of the mesh's frame.
func (m *placedMesh) direction(v vec) vec {
	if !m.placed {
		return v
	}
	return m.frame.turned(v)
}

func (m *placedMesh) point(p vec) vec {
	if !m.placed {
		return p
	}
	return m.frame.outer(p.scale(m.scale))
}

// isNear reports whether either sphere overlaps the root's bounding sphere.
func (t *tick) isNear(m *placedMesh) bool {
	root := m.nodes[0].bounds
	return root.overlaps(m.inside(t.foot())) || t.hasHead() && root.overlaps(m.inside(t.head()))
}

// clearances remembers, for a few meshes, a position where neither sphere touched a polygon. On a
// level floor a step down comes back to it, and the mesh's tree need not be walked again.
type clearances [4]struct {
	mesh int32 // counted from 1
	at   vec
}

func (t *tick) rememberClear(m *placedMesh) {
	slot := &t.clear[uint(m.number)%uint(len(t.clear))]
	slot.mesh, slot.at = m.number+1, t.probe.at
}

func (t *tick) isKnownClear(m *placedMesh) bool {
	slot := &t.clear[uint(m.number)%uint(len(t.clear))]
	return slot.mesh == m.number+1 && slot.at == t.probe.at
}

// firstLeaf begins a walk over the polygons that a sphere reaches. It is empty if there are none.
func (t *tick) firstLeaf(m *placedMesh, sphere ball) []*polygon {
	if !m.placed {
		nearby := t.nearby()
		t.countPolygons(len(nearby))
		return nearby
	}
	t.walk = append(t.walk[:0], 0)
	return t.walkOn(m, sphere)
}

// nextLeaf goes on with the walk, for the sphere as it is now.
func (t *tick) nextLeaf(m *placedMesh, sphere ball) []*polygon {
	if !m.placed {
		return nil
	}
	return t.walkOn(m, sphere)
}

// walkOn is apart so that nextLeaf is small enough to be inlined.
func (t *tick) walkOn(m *placedMesh, sphere ball) []*polygon {
	reach := sphere.radius - t.rules.Epsilon
	nodes := m.nodes
	for len(t.walk) > 0 {
		n := &nodes[t.walk[len(t.walk)-1]]
		t.walk = t.walk[:len(t.walk)-1]
		for n.bounds.overlaps(sphere) {
			t.countPolygons(1 + len(n.polygons))
			if len(n.polygons) > 0 {
				return n.polygons
			}
			distance := n.plane.distance(sphere.centre)
			// The front is visited first, so the back has to wait.
			if n.back != 0 && distance < reach {
				t.walk = append(t.walk, n.back)
			}
			reachesFront := distance >= reach || distance > -reach
			if n.front == 0 || !reachesFront {
				break
			}
			n = &nodes[n.front]
		}
	}
	return nil
}

// isSolidAt reports whether a sphere's centre is in a solid leaf.
func (m *mesh) isSolidAt(sphere ball) bool {
	if len(m.nodes) == 0 {
		return false
	}
	n := &m.nodes[0]
	for !n.leaf {
		child := n.front
		if n.plane.distance(sphere.centre) < 0 {
			child = n.back
		}
		if child == 0 || !n.bounds.overlaps(sphere) {
			return false
		}
		n = &m.nodes[child]
	}
	return n.solid
}
