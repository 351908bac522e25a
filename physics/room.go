package physics

// room is an indoor cell. Its hull and portals are in its own frame.
type room struct {
	frame   frame
	hull    []plane // they face inward
	portals []portal

	sees        []int32
	seesOutside bool
	hasWayIn    bool // from a building's door; the files have leftover rooms without one, on open ground
}

type portal struct {
	plane plane // faces out of the room
	to    int32 // noCell for outside
}

// hullMargin is how much farther than its radius a sphere meets a hull, in metres.
const hullMargin = 0.01

// holds takes a point of the world.
func (r *room) holds(p vec) bool {
	p = r.frame.unturned(p.sub(r.frame.origin))
	for _, side := range r.hull {
		if side.distance(p) < -Epsilon {
			return false
		}
	}
	return true
}

// meets reports whether any of the spheres meets the hull.
func (r *room) meets(spheres []ball) bool {
	for _, sphere := range spheres {
		centre := r.frame.unturned(sphere.centre.sub(r.frame.origin))
		if r.meetsOne(centre, sphere.radius+hullMargin) {
			return true
		}
	}
	return false
}

func (r *room) meetsOne(centre vec, reach float32) bool {
	for _, side := range r.hull {
		if side.distance(centre) <= -reach {
			return false
		}
	}
	return true
}

// isNear reports whether any of the spheres is near a portal's plane, however far from the portal itself.
func (r *room) isNear(p portal, spheres []ball) bool {
	for _, sphere := range spheres {
		centre := r.frame.unturned(sphere.centre.sub(r.frame.origin))
		if abs(p.plane.distance(centre)) < sphere.radius+Epsilon {
			return true
		}
	}
	return false
}
