package cut

import (
	"slices"

	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// models cuts each model and each room's mesh once, for all the things that share it.
type models struct {
	reached map[*physics.Mesh]region // in the mesh's own frame
	whole   map[*physics.Model]bool

	meshes map[*physics.Mesh]*physics.Mesh
	models map[*physics.Model]*physics.Model
}

func newModels() *models {
	return &models{
		reached: map[*physics.Mesh]region{},
		whole:   map[*physics.Model]bool{},
		meshes:  map[*physics.Mesh]*physics.Mesh{},
		models:  map[*physics.Model]*physics.Model{},
	}
}

// reachMesh notes what a region needs of a mesh, and reports whether it needs anything.
func (m *models) reachMesh(mesh *physics.Mesh, local region) bool {
	if pruned(mesh, local) == nil {
		return false
	}
	m.reached[mesh] = append(m.reached[mesh], local...)
	return true
}

// reach is reachMesh for a building or an object, whose landblock has a corner in the region's frame.
func (m *models) reach(p *physics.Placement, corner physics.Frame, r region) (reached bool) {
	if len(p.Meshes) == 0 {
		return slices.ContainsFunc(worlddef.PlacedRounds(p).AllRounds(), r.meetsRound)
	}
	parts := p.Model.Parts
	if p.Building {
		parts = parts[:1]
	}
	local := r.near(around(p, corner)).inside(corner, 1).inside(p.Frame, 1)
	for _, part := range parts {
		// The object's scale does not move its parts apart.
		if m.reachMesh(part.Mesh, local.inside(part.Frame, part.Scale).inside(physics.Frame{}, p.Scale)) {
			reached = true
		}
	}
	return reached
}

// around is a sphere beyond which no test of a placement's meshes begins.
func around(p *physics.Placement, corner physics.Frame) physics.Ball {
	sphere := physics.Ball{Centre: p.Frame.Origin.Add(corner.Origin)}
	for _, part := range p.Model.Parts {
		if part.Mesh != nil {
			sphere.Radius = max(sphere.Radius, part.Frame.Origin.Len()+p.Scale*max(part.Scale, 1)*radiusOf(part.Mesh))
		}
	}
	return sphere
}

// radiusOf is from the mesh's origin.
func radiusOf(mesh *physics.Mesh) (radius float32) {
	if mesh.Tree != nil {
		return mesh.Tree.Bounds.Centre.Len() + mesh.Tree.Bounds.Radius
	}
	for _, corners := range mesh.Polygons {
		for _, corner := range corners {
			radius = max(radius, corner.Len())
		}
	}
	return radius
}

// mesh is nil if nothing of it was reached.
func (m *models) mesh(whole *physics.Mesh) *physics.Mesh {
	if _, known := m.meshes[whole]; !known {
		m.meshes[whole] = pruned(whole, m.reached[whole])
	}
	return m.meshes[whole]
}

func (m *models) model(whole *physics.Model) *physics.Model {
	if m.whole[whole] {
		return whole
	}
	if m.models[whole] == nil {
		m.models[whole] = m.cutModel(whole)
	}
	return m.models[whole]
}

// cutModel leaves out what only decides the cells that list it, as a cut-out gives those.
func (m *models) cutModel(whole *physics.Model) *physics.Model {
	kept := &physics.Model{}
	if hasSolidPart := slices.ContainsFunc(whole.Parts, func(p physics.Part) bool { return p.Mesh != nil }); !hasSolidPart {
		kept = worlddef.RoundsOf(whole).Colliding().AsModel()
	}
	kept.ID = whole.ID
	for _, part := range whole.Parts {
		if mesh := m.mesh(part.Mesh); mesh != nil {
			kept.Parts = append(kept.Parts, physics.Part{Mesh: mesh, Frame: part.Frame, Scale: part.Scale})
		}
	}
	return kept
}

// shell is a building's model, which collides by its first part alone.
func (m *models) shell(whole *physics.Model) *physics.Model {
	if len(whole.Parts) > 0 && m.mesh(whole.Parts[0].Mesh) != nil {
		return m.model(whole)
	}
	return &physics.Model{ID: whole.ID}
}
