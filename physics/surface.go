package physics

import (
	"math"
)

// surface is somewhere on the vertical through a point where the body could rest.
type surface struct {
	footing
	height float32 // of the surface
	restZ  float32 // of the body's position when its foot rests there
}

// bestSurface is the one at (p.x, p.y) with the least cost, for a body in a cell. The first wins a tie.
func (t *tick) bestSurface(p vec, cell int32, cost func(surface) float32) (best surface, found bool) {
	consider := func(s surface) {
		if !found || cost(s) < cost(best) {
			best = s
			found = true
		}
	}
	if t.world.isLand(cell) {
		consider(t.terrainSurface(&t.world.cells[cell].land, p))
	}
	for _, index := range t.world.cellsAround(cell) {
		t.surfacesIn(&t.world.cells[index], p, consider)
	}
	return best, found
}

func (t *tick) terrainSurface(c *land, p vec) surface {
	foot := t.body.Foot
	ground := *c.triangleUnder(p)
	height := ground.heightAt(p.x, p.y)
	if c.water.isWet() {
		height -= c.depthAt(p, &t.rules) / ground.n.z
	}
	return surface{footing{plane: ground, soft: c.water.isWet()}, height, height + (foot.Radius - foot.Z)}
}

func (t *tick) polygonSurface(m *placedMesh, polygon *polygon, p vec, consider func(surface)) {
	if polygon.n.dot(m.up) <= t.rules.LandingLimit {
		return
	}
	if polygon.firstEdgeOutside(polygon.under(m.inside(ball{centre: p}).centre, m.up)) != nil {
		return
	}
	foot := t.body.Foot
	ground := m.planeOf(polygon)
	height := ground.heightAt(p.x, p.y)
	consider(surface{footing{plane: ground}, height, height + foot.Radius/ground.n.z - foot.Z})
}

func (t *tick) surfacesIn(c *cell, p vec, consider func(surface)) {
	t.meshSurfaces(c.mesh, p, consider)
	if c.building != nil {
		t.meshSurfaces(c.building.shell, p, consider)
	}
	for _, o := range c.objects {
		for _, m := range o.meshes {
			t.meshSurfaces(m, p, consider)
		}
		t.roundSurfaces(o.object, p, consider)
	}
}

func (t *tick) meshSurfaces(m *placedMesh, p vec, consider func(surface)) {
	switch {
	case m == nil:
	case m.placed:
		for i := range m.polygons {
			t.polygonSurface(m, &m.polygons[i], p, consider)
		}
	default:
		column := box{vec{p.x, p.y, -math.MaxFloat32}, vec{p.x, p.y, math.MaxFloat32}}
		t.near = neighbourhood{polygons: t.world.tree.overlapping(column, t.near.polygons[:0])}
		for _, polygon := range t.near.polygons {
			t.polygonSurface(m, polygon, p, consider)
		}
	}
}

// cellsAround is a cell, and the rooms that a fall from it could end in.
func (w *World) cellsAround(index int32) []int32 {
	own := &w.cells[index]
	list := []int32{index}
	if own.room != nil {
		for _, p := range own.room.portals {
			list = addOnce(list, p.to)
		}
		for _, seen := range own.room.sees {
			list = addOnce(list, seen)
		}
	}
	return list
}

func (t *tick) roundSurfaces(o *object, p vec, consider func(surface)) {
	foot := t.body.Foot
	for _, c := range o.cylinders {
		if isWithinReach(p.sub(c.base), c.radius) {
			height := c.base.z + c.height
			consider(surface{footing{plane: c.top(), soft: true}, height, height + (foot.Radius - foot.Z)})
		}
	}
	for _, b := range o.balls {
		q := p.sub(b.centre).level()
		if o.creature || !isWithinReach(q, b.radius) {
			continue
		}
		reach := b.radius + foot.Radius
		q.z = sqrt(float32(reach*reach) - q.dot(q))
		normal := q.shrunk(reach)
		touch := b.centre.add(normal.scale(b.radius))
		consider(surface{footing{plane: planeAt(normal, touch), soft: true}, touch.z, b.centre.z + q.z - foot.Z})
	}
}
