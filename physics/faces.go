package physics

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"
)

// Face is a terrain triangle or a polygon.
type Face struct {
	Corners []mgl32.Vec3
	Plane   Plane
	Terrain bool
	// Mesh numbers the meshes of a place from 1, and is 0 for terrain and loose polygons. Polygon
	// is the index within the mesh, or among the loose polygons.
	Mesh, Polygon int
}

// Faces yields the terrain's triangles, then the polygons in order.
func (w *World) Faces() iter.Seq[Face] {
	w = w.orEmpty()
	return func(yield func(Face) bool) {
		for k := range w.cells {
			c := &w.cells[k]
			for half, corners := range c.corners() {
				if c.exists && !yield(Face{Corners: publicPoints(corners[:]), Plane: c.triangles[half].public(), Terrain: true}) {
					return
				}
			}
		}
		for number := range w.meshes {
			for _, face := range w.MeshFaces(number) {
				if !yield(face) {
					return
				}
			}
		}
	}
}

// MeshFaces lists the polygons of one mesh, by its number in [Face.Mesh].
func (w *World) MeshFaces(number int) (faces []Face) {
	w = w.orEmpty()
	if number < 0 || number >= len(w.meshes) {
		return nil
	}
	m := w.meshes[number]
	for i := range m.polygons {
		if len(m.polygons[i].edges) > 0 {
			faces = append(faces, m.face(&m.polygons[i]))
		}
	}
	return faces
}

// RoomMesh is the number of a room's own mesh, if it has one.
func (w *World) RoomMesh(room CellID) (number int, found bool) {
	w = w.orEmpty()
	index, known := w.indexes[room]
	if !known || !room.IsRoom() || w.cells[index].mesh == nil {
		return 0, false
	}
	return int(w.cells[index].mesh.number), true
}

// Rounds lists the cylinders and balls that are solid in a place, where they stand.
func (w *World) Rounds() (cylinders []Cylinder, balls []Ball) {
	w = w.orEmpty()
	for i := range w.placements {
		cylinders = append(cylinders, w.placements[i].Cylinders...)
		balls = append(balls, w.placements[i].Balls...)
	}
	return cylinders, balls
}

func (m *placedMesh) face(p *polygon) Face {
	corners := p.corners()
	for i, corner := range corners {
		corners[i] = m.point(corner)
	}
	return Face{Corners: publicPoints(corners), Plane: m.planeOf(p).public(), Mesh: int(m.number), Polygon: int(p.index)}
}

// planeOf is where a polygon's plane really is, unlike its contact plane.
func (m *placedMesh) planeOf(p *polygon) plane {
	if !m.placed {
		return p.plane
	}
	return planeAt(m.direction(p.n), m.point(p.n.scale(-p.d)))
}

func publicPoints(points []vec) []mgl32.Vec3 {
	public := make([]mgl32.Vec3, len(points))
	for i, p := range points {
		public[i] = p.public()
	}
	return public
}
