package scene

import (
	"cmp"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
	"slopelab/internal/present/explain"
	"slopelab/physics"
)

// thing is a land cell, a room, a building, an object or a loose polygon.
type thing struct {
	world  *world
	bounds box
	cell   physics.CellID // itself, or its home; 0 in a world without cells

	triangles []physics.Face // of a land cell
	room      *room
	polygon   *physics.Face // a loose one

	// A building or an object has these.
	placement *physics.Placement
	index     int
	rounds    []round
	// A shell that lies across land cells is a building in each. The first is drawn, and stands for all.
	copies []*physics.Placement // with its own first

	once sync.Once
	made shape
}

// shape is worked out when a thing is first drawn, as most never are.
type shape struct {
	faces []physics.Face
	edges [][]segment // of each face, unless it is land
	// A land cell has these. Its faces are its bed, less what is inside rooms.
	bed, banks []physics.Face
}

func (t *thing) shape() *shape {
	t.once.Do(func() {
		switch {
		case t.isLoose():
			t.made.faces = []physics.Face{*t.polygon}
		case t.placement != nil:
			t.made.faces = t.meshFaces()
		case t.room != nil:
			if number, found := t.world.engine.RoomMesh(t.cell); found {
				t.made.faces = t.world.engine.MeshFaces(number)
			}
		default:
			t.made = t.landShape()
			return
		}
		t.made.edges = sharpEdges(t.made.faces)
	})
	return &t.made
}

func (t *thing) meshFaces() (faces []physics.Face) {
	for _, number := range t.placement.Meshes {
		faces = append(faces, t.world.engine.MeshFaces(number)...)
	}
	return faces
}

func (t *thing) isLoose() bool    { return t.polygon != nil }
func (t *thing) isLand() bool     { return t.triangles != nil }
func (t *thing) isBuilding() bool { return t.placement != nil && t.placement.Building }
func (t *thing) isObject() bool   { return t.placement != nil && !t.placement.Building && !t.isLoose() }

// isHidden is true of an object that the user has switched off.
func (t *thing) isHidden() bool { return t.placement != nil && len(t.placement.Cells) == 0 }

// listedBy has the cells of the copies too.
func (t *thing) listedBy() (cells []physics.CellID) {
	for _, each := range t.copies {
		cells = append(cells, each.Cells...)
	}
	return cells
}

func (t *thing) name() string {
	if t.placement == nil {
		return explain.CellName(t.cell)
	}
	subject := event.Subject{Kind: event.ObjectMesh, Name: t.placement.Name}
	if t.placement.Model != nil {
		subject.ID = t.placement.Model.ID
	}
	switch {
	case t.isBuilding():
		subject.Kind = event.BuildingMesh
	case t.isLoose():
		subject.Kind = event.Loose
	}
	return explain.SubjectName(subject)
}

// meshBoxes has each mesh's box in its own frame. Many things share a mesh.
type meshBoxes map[*physics.Mesh]box

func (m meshBoxes) of(mesh *physics.Mesh) box {
	own, found := m[mesh]
	if found {
		return own
	}
	// A cut-out leaves polygons empty, so that the others keep their numbers.
	if corners := slices.Concat(mesh.Polygons...); len(corners) > 0 {
		own = boxOf(corners)
	}
	m[mesh] = own
	return own
}

// aroundParts is the box of a placement that has a solid part.
func (m meshBoxes) aroundParts(placement *physics.Placement, origin mgl32.Vec3) box {
	frame := physics.Frame{Origin: origin, Rotation: placement.Frame.Rotation}
	around := nowhere
	for _, part := range placement.Model.Parts {
		if part.Mesh == nil || len(part.Mesh.Polygons) == 0 {
			continue
		}
		scale := cmp.Or(part.Scale, 1) * placement.Scale
		own := m.of(part.Mesh)
		around = around.union(box{own.low.Mul(scale), own.high.Mul(scale)}.outOf(part.Frame).outOf(frame))
	}
	return around
}
