package placing

import (
	"fmt"

	"slopelab/internal/game/edition"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// World builds what Around loads. Its Source names the files, and has the warnings.
func World(files records.Files, place physics.CellID) (*physics.World, error) {
	landblocks, warnings, err := Around(files, place)
	if err != nil {
		return nil, err
	}
	world, err := physics.NewPlace(place.Landblock(), landblocks)
	if err != nil {
		return nil, fmt.Errorf("cannot open %v: %w", place, err)
	}
	used := edition.Of(files)
	world.Source = &physics.Source{Cell: used.Cell, Portal: used.Portal, Island: used.Island, Damage: warnings}
	return world, nil
}
