package worlddef

import (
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
	return s.Box != nil || len(s.meshes())+len(s.Cylinders)+len(s.Balls) > 0
}

// ForgetIfUnused drops a model that no thing has.
func (p *Plan) ForgetIfUnused(model string) {
	if !slices.ContainsFunc(p.shapes(), func(s field) bool { return s.Model == model }) {
		p.Models = slices.DeleteFunc(p.Models, func(m Model) bool { return m.Name == model })
	}
}
