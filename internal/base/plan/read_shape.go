package plan

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

var (
	shapeFields    = []string{"box", "polygons", "tree", "parts", "cylinders", "balls"}
	partFields     = []string{"position", "rotation", "scale", "polygons", "tree", "low", "high", "bounds"}
	cylinderFields = []string{"radius", "height", "base"}
	ballFields     = []string{"radius", "centre"}
	nodeFields     = []string{"bounds", "plane", "front", "back", "polygons", "solid"}
)

// The game counts these in 16 bits, and a polygon's corners in 8.
const (
	mostInAMesh = 1 << 16
	mostCorners = 255
)

func (r reader) models() (models []Model) {
	r.Members(func(name string) {
		m := Model{Name: name}
		r.Object(shapeFields, func(key string) { r.shape(&m.Shape, key) })
		models = append(models, m)
	})
	return models
}

func (r reader) shape(s *Shape, key string) {
	switch key {
	case "model":
		s.Model = r.String()
	case "box":
		s.Box = new(r.vector())
	case "polygons":
		s.mesh().Polygons = listOf(r, mostInAMesh, r.polygon)
	case "tree":
		s.mesh().Tree = r.tree()
	case "parts":
		s.Parts = listOf(r, mostInAThing, r.part)
	case "cylinders":
		s.Cylinders = listOf(r, mostInAThing, r.cylinder)
	case "balls":
		s.Balls = listOf(r, mostInAThing, r.ball)
	}
}

func (s *Shape) mesh() *physics.Mesh {
	if s.Mesh == nil {
		s.Mesh = &physics.Mesh{}
	}
	return s.Mesh
}

// polygon takes null for one that was cut away, so that the others keep their numbers.
func (r reader) polygon() []mgl32.Vec3 {
	if r.Null() {
		return nil
	}
	return r.corners()
}

func (r reader) corners() []mgl32.Vec3 {
	corners := listOf(r, mostCorners, r.vector)
	if len(corners) < 3 {
		r.Fail("has %s; it must have 3 to %d", text.Count(len(corners), "corner"), mostCorners)
	}
	return corners
}

func (r reader) part() (part physics.Part) {
	var pose Pose
	var own Shape
	r.Object(partFields, func(key string) {
		switch key {
		case "scale":
			part.Scale = r.scale()
		case "low":
			part.Low = r.vector()
		case "high":
			part.High = r.vector()
		case "bounds":
			part.Bounds = new(r.bounds())
		default:
			r.poseOrShape(&pose, &own, key)
		}
	})
	part.Frame = pose.frame(mgl32.Vec3{})
	part.Mesh = own.Mesh
	return part
}

func (r reader) cylinder() (c physics.Cylinder) {
	r.ObjectWith(cylinderFields, []string{"radius", "height"}, func(key string) {
		switch key {
		case "radius":
			c.Radius = r.Float()
		case "height":
			c.Height = r.Float()
		case "base":
			c.Base = r.vector()
		}
	})
	return c
}

func (r reader) ball() (b physics.Ball) {
	r.ObjectWith(ballFields, []string{"radius"}, func(key string) {
		switch key {
		case "radius":
			b.Radius = r.Float()
		case "centre":
			b.Centre = r.vector()
		}
	})
	return b
}

func (r reader) bounds() physics.Ball {
	numbers := r.four("[x, y, z, radius]")
	return physics.Ball{Centre: mgl32.Vec3(numbers[:3]), Radius: numbers[3]}
}

func (r reader) plane() physics.Plane {
	numbers := r.four("[x, y, z, d]: a normal and a distance")
	return physics.Plane{Normal: mgl32.Vec3(numbers[:3]), D: numbers[3]}
}

// listedNode names its children by their places in the tree's list.
type listedNode struct {
	*physics.Node
	hasBounds   bool
	front, back int
}

// tree reads a list of nodes, so that no tree is too deep for a browser's stack. The root comes
// first, and a child after its parent.
func (r reader) tree() *physics.Node {
	nodes := listOf(r, 4*mostInAMesh, r.node)
	if len(nodes) == 0 || !nodes[0].hasBounds {
		r.Fail("it must begin with a root that has bounds")
		return nil
	}
	isChild := make([]bool, len(nodes))
	child := func(parent, index int) *physics.Node {
		if index == 0 {
			return nil
		}
		if index <= parent || index >= len(nodes) || isChild[index] {
			r.Fail("node %d cannot have node %d as a child, which must come later and have one parent", parent, index)
			return nil
		}
		isChild[index] = true
		if !nodes[index].hasBounds {
			nodes[index].Bounds = nodes[parent].Bounds
		}
		return nodes[index].Node
	}
	for i, n := range nodes {
		n.Front = child(i, n.front)
		n.Back = child(i, n.back)
	}
	if orphan := slices.Index(isChild[1:], false); orphan >= 0 {
		r.Fail("node %d is nobody's child", orphan+1)
	}
	return nodes[0].Node
}

func (r reader) node() listedNode {
	n := listedNode{Node: &physics.Node{Leaf: true}}
	r.Object(nodeFields, func(key string) {
		switch key {
		case "bounds":
			n.Bounds = r.bounds()
			n.hasBounds = true
		case "plane":
			n.Plane = r.plane()
			n.Leaf = false
		case "front":
			n.front = r.Int()
		case "back":
			n.back = r.Int()
		case "polygons":
			n.Polygons = listOf(r, mostInAMesh, r.Int)
		case "solid":
			n.Solid = r.Bool()
		}
	})
	if n.Leaf && (n.front != 0 || n.back != 0) || !n.Leaf && (n.Polygons != nil || n.Solid) {
		r.Fail("it must have either a plane and children, or polygons")
	}
	return n
}
