package physics

import "github.com/go-gl/mathgl/mgl32"

// Plane is the points p where Normal·p + D = 0. The zero Plane means no plane.
type Plane struct {
	Normal mgl32.Vec3
	D      float32
}

// Exists reports whether p is a plane rather than the absence of one.
func (p Plane) Exists() bool { return p.Normal != mgl32.Vec3{} }

// Walkable reports whether a body can stand on the plane.
func (p Plane) Walkable() bool { return p.Normal[2] >= FloorLimit }

// Distance is positive on the side that the normal points to.
func (p Plane) Distance(point mgl32.Vec3) float32 { return toPlane(p).distance(toVec(point)) }

// HeightAt is the z of a plane that is not vertical.
func (p Plane) HeightAt(x, y float32) float32 { return toPlane(p).heightAt(x, y) }

type plane struct {
	n vec
	d float32
}

// footing is a contact plane. Shaping does not raise the probe from a soft one.
type footing struct {
	plane
	soft  bool
	block block // that it belongs to
}

func toPlane(p Plane) plane { return plane{toVec(p.Normal), p.D} }

// planeThrough sums the fan of cross products from the first corner.
func planeThrough(corners ...vec) plane {
	var sum vec
	for i := 2; i < len(corners); i++ {
		sum = sum.add(corners[i-1].sub(corners[0]).cross(corners[i].sub(corners[0])))
	}
	n := sum.normalized()
	var offset float32
	for _, corner := range corners {
		offset += n.dot(corner)
	}
	return plane{n, 0 - offset/float32(len(corners))}
}

func (p plane) public() Plane          { return Plane{p.n.public(), p.d} }
func (p plane) distance(q vec) float32 { return p.n.dot(q) + p.d }

func (t *tick) isWalkable(normal vec) bool { return normal.z >= t.rules.FloorLimit }

// exists is for contact planes, which always face up.
func (p plane) exists() bool { return p.n.z > 0 }

func (p plane) heightAt(x, y float32) float32 { return 0 - p.distance(vec{x, y, 0})/p.n.z }

// under moves q onto the plane, along up.
func (p plane) under(q, up vec) vec { return q.add(up.scale(-p.distance(q) / p.n.dot(up))) }
