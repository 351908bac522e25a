package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Ray is a line of sight.
type Ray struct{ From, Along mgl32.Vec3 }

func (r Ray) at(distance float32) mgl32.Vec3 { return r.From.Add(r.Along.Mul(distance)) }

// reaches is how far ahead a plane is, in lengths of Along.
func (r Ray) reaches(plane physics.Plane) (distance float32, ahead bool) {
	approach := -plane.Normal.Dot(r.Along)
	if mgl32.Abs(approach) < 1e-6 {
		return 0, false
	}
	distance = plane.Distance(r.From) / approach
	return distance, distance > 0
}

// hits takes a face from either side.
func (r Ray) hits(face physics.Face) (distance float32, found bool) {
	distance, ahead := r.reaches(face.Plane)
	return distance, ahead && surrounds(face, r.at(distance))
}

func (r Ray) meets(face physics.Face) bool {
	_, found := r.hits(face)
	return found
}
