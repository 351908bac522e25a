package physics

// pusher moves copies of the body's spheres out of a mesh, in the mesh's frame (BSPTREE::placement_insert).
type pusher struct {
	nodes  []node
	reach  float32  // how near a node's plane a sphere must be for both sides to be searched
	buried bool     // the centre is in a solid leaf
	noted  *polygon // the one to push from
}

const pushRounds = 20

// pushFromWalls passes over a cell's objects, and so over loose polygons too.
func (t *tick) pushFromWalls(c *cell) answer {
	switch {
	case c.room != nil && c.mesh != nil:
		return t.pushFrom(c.mesh)
	case c.building != nil && c.building.shell != nil && t.isNear(c.building.shell):
		return t.pushFrom(c.building.shell)
	}
	return ok
}

// pushFrom leaves the probe where it is if the rounds run out.
func (t *tick) pushFrom(m *placedMesh) answer {
	spheres, count := t.spheres()
	for i := range spheres {
		spheres[i] = m.inside(spheres[i])
	}
	foot := spheres[0]
	countsSolid := t.countsSolid(m)
	p := pusher{nodes: m.nodes, reach: foot.radius}
	for round := range pushRounds {
		sphere, found := p.firstToMeet(spheres[:count], countsSolid)
		switch {
		case !found && round == 0:
			return ok
		case !found:
			// The game turns the move into the world, but does not scale it.
			t.probe.at = t.probe.at.add(m.direction(spheres[0].centre.sub(foot.centre)))
			return adjusted
		case p.noted == nil:
			p.reach *= 2
			continue
		}
		height := p.noted.distance(sphere.centre)
		goal := p.reach
		if countsSolid && p.buried != (height <= 0) {
			goal = -goal
		}
		for i := range spheres {
			spheres[i].centre = spheres[i].centre.add(p.noted.n.scale(goal - height))
		}
		p.noted, p.reach = nil, foot.radius
	}
	return collided
}

func (p *pusher) firstToMeet(spheres []ball, asking bool) (_ ball, found bool) {
	p.buried = false
	for _, sphere := range spheres {
		if p.meets(&p.nodes[0], sphere, asking) {
			return sphere, true
		}
	}
	return ball{}, false
}

// meets is sphere_intersects_solid_poly. Only the leaf that holds the centre is asked whether it is solid.
func (p *pusher) meets(n *node, sphere ball, asking bool) bool {
	if n.leaf {
		return p.meetsLeaf(n, sphere, asking)
	}
	if !n.bounds.overlaps(sphere) {
		return false
	}
	distance := n.plane.distance(sphere.centre)
	near, far := n.front, n.back
	if distance < 0 {
		near, far = far, near
	}
	meetsNear := near != 0 && p.meets(&p.nodes[near], sphere, asking)
	switch {
	case abs(distance) >= p.reach-Epsilon:
		return meetsNear
	case p.noted != nil:
		return p.buried
	}
	return far != 0 && p.meets(&p.nodes[far], sphere, false)
}

func (p *pusher) meetsLeaf(leaf *node, sphere ball, asking bool) bool {
	if len(leaf.polygons) == 0 {
		return false
	}
	p.buried = p.buried || asking && leaf.solid
	if !leaf.bounds.overlaps(sphere) {
		return p.buried
	}
	for _, polygon := range leaf.polygons {
		if polygon.touches(sphere, Epsilon) {
			p.noted = polygon
			return true
		}
	}
	return p.buried
}
