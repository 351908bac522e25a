package worlddef

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"slopelab/physics"
)

// field is a shape, and where it is written.
type field struct {
	Collider
	list  string
	index int
}

func (t *Things) shapes() (shapes []field) {
	for i := range t.Objects {
		shapes = append(shapes, field{t.Objects[i].Collider, "objects", i})
	}
	for i := range t.Buildings {
		shapes = append(shapes, field{t.Buildings[i].Collider, "buildings", i})
	}
	for i := range t.Rooms {
		shapes = append(shapes, field{t.Rooms[i].Collider, "rooms", i})
	}
	return shapes
}

// OwnMeshes yields those that are not the game's, each with the name of its field.
func (p *Plan) OwnMeshes() iter.Seq2[string, *physics.Mesh] {
	return func(yield func(string, *physics.Mesh) bool) {
		shapes := p.shapes()
		for _, m := range p.Models {
			if ModelID(m.Name) == 0 {
				shapes = append(shapes, field{m.Collider, "models." + m.Name, -1})
			}
		}
		for _, s := range shapes {
			name := s.list
			if s.index >= 0 {
				name = fmt.Sprintf("%s[%d]", s.list, s.index)
			}
			for _, mesh := range s.meshes() {
				if !yield(name, mesh) {
					return
				}
			}
		}
	}
}

// meshes lists a shape's own.
func (s Collider) meshes() (meshes []*physics.Mesh) {
	if s.Mesh != nil {
		meshes = append(meshes, (*physics.Mesh)(s.Mesh))
	}
	for _, part := range s.Parts {
		if part.Mesh != nil {
			meshes = append(meshes, part.Mesh)
		}
	}
	return meshes
}

// IsSolid reports whether a shape of its own has anything to collide with.
func (s Collider) IsSolid() bool {
	return s.Box != nil || len(s.meshes())+len(s.AllRounds()) > 0
}

// Reach is how far a shape of its own goes from its position, as seen from above.
func (s Collider) Reach() (reach float32) {
	if s.Box != nil {
		reach = s.Box.Vec2().Len() / 2
	}
	for _, r := range s.AllRounds() {
		reach = max(reach, r.Reach())
	}
	for _, part := range append([]physics.Part{{Mesh: (*physics.Mesh)(s.Mesh)}}, s.Parts...) {
		if part.Mesh == nil {
			continue
		}
		for _, corner := range slices.Concat(part.Mesh.Polygons...) {
			reach = max(reach, part.Frame.Outer(corner.Mul(cmp.Or(part.Scale, 1))).Vec2().Len())
		}
	}
	return reach
}

// ForgetIfUnused drops a model that no thing has.
func (p *Plan) ForgetIfUnused(model string) {
	if !slices.ContainsFunc(p.shapes(), func(s field) bool { return s.Model == model }) {
		p.Models = slices.DeleteFunc(p.Models, func(m Model) bool { return m.Name == model })
	}
}
