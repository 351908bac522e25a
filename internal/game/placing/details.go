package placing

import (
	"errors"
	"fmt"

	"slopelab/internal/game/archive"
	"slopelab/internal/game/records"
)

// errLeftOut is no damage: the game does without such a model.
var errLeftOut = errors.New("the game leaves out every model with that mesh")

// nearestDetail is the mesh that the game collides with where a model names one: the first of its
// detail table, or without a table the named one.
func (p *placer) nearestDetail(id uint32) (mesh *records.Mesh, isBillboard bool, err error) {
	named, err := p.meshes.get(id, p.files.Mesh)
	if err != nil || !records.DetailsKind.Has(named.Details) {
		return named, false, err
	}
	table, err := p.details.get(named.Details, p.files.Details)
	switch {
	case errors.Is(err, archive.ErrMissing), err == nil && len(table.Levels) == 0:
		return named, false, nil
	case err != nil:
		return nil, false, err
	}
	nearest := table.Levels[0]
	mesh, err = p.meshes.get(nearest.Mesh, p.files.Mesh)
	if nearest.Mesh == 0 || errors.Is(err, archive.ErrMissing) {
		err = fmt.Errorf("the detail table of mesh 0x%08X begins with no mesh, so %w", id, errLeftOut)
	}
	return mesh, nearest.Billboard, err
}
