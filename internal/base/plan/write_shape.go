package plan

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/loosejson"
	"slopelab/physics"
)

func (w writer) models(models []Model) {
	if len(models) == 0 && !w.full {
		return
	}
	w.Key("models").BeginObject()
	for _, m := range models {
		w.Key(m.Name).BeginObject()
		if w.full && m.Mesh != nil { // so that there is only one way to give a mesh
			m.Parts = slices.Concat([]physics.Part{{Mesh: m.Mesh}}, m.Parts)
			m.Mesh = nil
		}
		w.ownShape(m.Shape)
		w.EndObject()
	}
	w.EndObject()
}

func (w writer) shape(s Shape) {
	w.textIfAny("model", s.Model)
	writer{Writer: w.Writer}.ownShape(s) // a cut-out's things have models, so this is never in full
}

func (w writer) ownShape(s Shape) {
	if s.Box != nil {
		w.key("box").vector(*s.Box)
	}
	w.mesh(s.Mesh)
	listIfAny(w, "parts", s.Parts, w.part)
	listIfAny(w, "cylinders", s.Cylinders, w.cylinder)
	listIfAny(w, "balls", s.Balls, w.ball)
}

func (w writer) mesh(m *physics.Mesh) {
	if m == nil {
		return
	}
	loosejson.WriteList(w.Key("polygons"), m.Polygons, w.polygon)
	if m.Tree != nil {
		loosejson.WriteList(w.Key("tree"), listed(m.Tree), w.node)
	}
}

// polygon writes null for one that the engine would pass over.
func (w writer) polygon(corners []mgl32.Vec3) {
	if len(corners) < 3 {
		w.Null()
		return
	}
	loosejson.WriteList(w.Writer, corners, w.vector)
}

func (w writer) part(p physics.Part) {
	w.BeginObject()
	w.vectorIfAny("position", p.Frame.Origin)
	w.rotation(poseOf(p.Frame).Rotation)
	w.scale(p.Scale)
	w.mesh(p.Mesh)
	if p.Low != p.High || p.Low != (mgl32.Vec3{}) {
		w.key("low").vector(p.Low)
		w.key("high").vector(p.High)
	}
	if p.Bounds != nil {
		w.bounds(*p.Bounds)
	}
	w.EndObject()
}

func (w writer) cylinder(c physics.Cylinder) {
	w.BeginObject()
	w.Key("radius").Float(c.Radius)
	w.Key("height").Float(c.Height)
	w.vectorIfAny("base", c.Base)
	w.EndObject()
}

func (w writer) ball(b physics.Ball) {
	w.BeginObject()
	w.Key("radius").Float(b.Radius)
	w.vectorIfAny("centre", b.Centre)
	w.EndObject()
}

func (w writer) bounds(b physics.Ball) { w.Key("bounds").Floats(append(b.Centre[:], b.Radius)) }

func (w writer) plane(p physics.Plane) { w.Floats(append(p.Normal[:], p.D)) }

// listed goes level by level. It leaves out empty leaves, which the rules treat as missing ones.
func listed(root *physics.Node) []listedNode {
	nodes := []listedNode{{Node: root, hasBounds: true}}
	add := func(child, parent *physics.Node) (index int) {
		if child == nil || parent.Leaf || child.Leaf && len(child.Polygons) == 0 {
			return 0
		}
		nodes = append(nodes, listedNode{Node: child, hasBounds: child.Bounds != parent.Bounds})
		return len(nodes) - 1
	}
	for i := 0; i < len(nodes); i++ {
		parent := nodes[i].Node
		front := add(parent.Front, parent)
		back := add(parent.Back, parent)
		nodes[i].front, nodes[i].back = front, back
	}
	return nodes
}

func (w writer) node(n listedNode) {
	w.BeginObject()
	if w.full || n.hasBounds {
		w.bounds(n.Bounds)
	}
	if n.Leaf {
		listIfAny(w, "polygons", n.Polygons, w.Int)
		w.flagIfSet("solid", n.Solid)
	} else {
		w.key("plane").plane(n.Plane)
		w.numberIfAny("front", float32(n.front))
		w.numberIfAny("back", float32(n.back))
	}
	w.EndObject()
}
