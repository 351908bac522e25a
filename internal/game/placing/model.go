package placing

import (
	"errors"
	"fmt"
	"slices"

	"slopelab/internal/game/records"
	"slopelab/physics"
)

// minScale bounds a scale from below, as the engine divides by it.
const minScale = 1.0 / records.MaxScale

type model struct {
	*physics.Model
	sorting physics.Ball // a sphere around the whole
}

// Model loads one mesh or setup.
func Model(files records.Files, id uint32) (*physics.Model, error) {
	if !records.MeshKind.Has(id) && !records.SetupKind.Has(id) {
		return nil, fmt.Errorf("0x%08X is not a model; the id of a mesh starts with 0x01, and that of a setup with 0x02", id)
	}
	m, err := (&placer{files: files}).loadModel(id)
	if err != nil {
		return nil, err
	}
	return m.Model, nil
}

// model is nil if the game leaves it out, or with a warning if it cannot be read.
func (p *placer) model(id uint32) (m *model, isDamaged bool) {
	m, err := p.models.get(id, p.loadModel)
	isDamaged = err != nil && !errors.Is(err, errLeftOut)
	if isDamaged {
		p.warnings.add(err, "nothing that uses this model is solid")
	}
	return m, isDamaged
}

func (p *placer) loadModel(id uint32) (*model, error) {
	if records.SetupKind.Has(id) {
		return p.loadSetup(id)
	}
	part, err := p.part(records.Part{Mesh: id, Scale: 1})
	if err != nil {
		return nil, err
	}
	named, err := p.meshes.get(id, p.files.Mesh)
	if err != nil {
		return nil, err
	}
	return &model{&physics.Model{ID: id, Parts: []physics.Part{part}}, named.Sphere()}, nil
}

func (p *placer) loadSetup(id uint32) (*model, error) {
	setup, err := p.files.Setup(id)
	if err != nil {
		return nil, err
	}
	m := &physics.Model{ID: id, Cylinders: setup.Cylinders, Balls: setup.Balls}
	for _, listed := range setup.Parts {
		part, err := p.part(listed)
		if err != nil {
			return nil, err
		}
		if part.Scale < minScale {
			return nil, p.files.Portal.Fault(id, fmt.Errorf("a solid part has the impossible scale %v", part.Scale))
		}
		m.Parts = append(m.Parts, part)
	}
	return &model{m, setup.Sorting}, nil
}

func (p *placer) part(listed records.Part) (physics.Part, error) {
	mesh, isBillboard, err := p.nearestDetail(listed.Mesh)
	if err != nil {
		return physics.Part{}, err
	}
	part := physics.Part{
		Mesh:   mesh.Solid,
		Frame:  listed.Frame,
		Scale:  listed.Scale,
		Low:    mesh.Low,
		High:   mesh.High,
		Bounds: mesh.Drawn,

		Billboard: isBillboard,
	}
	// No rule uses the scale of a part that is not solid, so it may well be flattened or mirrored.
	if part.Mesh == nil && part.Scale < minScale {
		part.Scale = 1
	}
	return part, nil
}

// extent is the spheres that must lie within the landblock for the model to grow there as scenery.
func (m *model) extent() []physics.Ball {
	hasSolidPart := slices.ContainsFunc(m.Parts, func(part physics.Part) bool { return part.Mesh != nil })
	switch {
	case hasSolidPart:
		return []physics.Ball{m.sorting}
	case len(m.Cylinders) > 0:
		bases := make([]physics.Ball, len(m.Cylinders))
		for i, c := range m.Cylinders {
			bases[i] = physics.Ball{Centre: c.Base, Radius: c.Radius}
		}
		return bases
	case len(m.Balls) > 0:
		return []physics.Ball{m.sorting}
	default:
		return nil
	}
}
