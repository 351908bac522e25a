package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/study/run"
	"slopelab/physics"
)

// segment is two ends.
type segment [2]mgl32.Vec3

// sharpEdges lists, for each face, the edges where its plane ends. A wall is often many polygons,
// and the lines between them would only clutter it.
func sharpEdges(faces []physics.Face) [][]segment {
	const mostInAPlane = 60 // comparing more would be slow
	inPlane := map[[4]int32][]physics.Face{}
	for _, face := range faces {
		key := planeKey(face, faces[0].Corners[0])
		inPlane[key] = append(inPlane[key], face)
	}
	sharp := make([][]segment, len(faces))
	for n, face := range faces {
		others := inPlane[planeKey(face, faces[0].Corners[0])]
		for _, edge := range edgesOf(face.Corners) {
			if len(others) > mostInAPlane || !goesOn(edge, face.Plane, others) {
				sharp[n] = append(sharp[n], edge)
			}
		}
	}
	return sharp
}

// planeKey measures from a point close by, as far from it rounding tilts a plane out of place.
func planeKey(face physics.Face, near mgl32.Vec3) (key [4]int32) {
	const grain = 0.0137 // so that round numbers do not fall between two keys
	for i, x := range face.Plane.Normal.Vec4(face.Plane.Distance(near)) {
		key[i] = int32(mgl32.Round(x/grain, 0))
	}
	return key
}

// goesOn reports whether other faces of the plane lie beyond the whole of an edge.
func goesOn(edge segment, plane physics.Plane, others []physics.Face) bool {
	const step = 0.01 // m
	outward := run.Unit(edge[1].Sub(edge[0]).Cross(plane.Normal)).Mul(step)
	for _, share := range []float32{0.2, 0.5, 0.8} {
		beyond := between(edge[0], edge[1], share).Add(outward)
		if !slices.ContainsFunc(others, func(other physics.Face) bool { return surrounds(other, beyond) }) {
			return false
		}
	}
	return true
}

// edgesOf goes around an outline. Two corners are one segment.
func edgesOf(corners []mgl32.Vec3) []segment {
	if len(corners) == 2 {
		return []segment{segment(corners)}
	}
	edges := make([]segment, len(corners))
	for i, from := range corners {
		edges[i] = segment{from, corners[(i+1)%len(corners)]}
	}
	return edges
}
