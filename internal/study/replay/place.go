package replay

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
)

// place is the landblock in hand.
type place struct {
	landblock uint16
	world     *physics.World
	files     fixture.Files
	failures  map[physics.CellID]error
}

// open makes sure that the world has a cell.
func (p *place) open(cell physics.CellID, worlds spawn.Worlds) error {
	if cell == 0 {
		return errors.New("the record has no cellId")
	}
	if err := location.CheckCell(cell); err != nil {
		return fmt.Errorf("the record's cellId is no cell of the game: %w", err)
	}
	if p.failures == nil || p.landblock != cell.Landblock() {
		*p = place{landblock: cell.Landblock(), failures: map[physics.CellID]error{}}
	}
	const firstLandCell = 1
	// A room that its landblock does not count is read only if it is named.
	for _, wanted := range [...]physics.CellID{cell&^0xFFFF | firstLandCell, cell} {
		if err := p.failures[wanted]; err != nil {
			return err
		}
		if p.world.HasCell(wanted) {
			continue
		}
		world, files, err := worlds(wanted)
		if err != nil {
			if !errors.Is(err, ErrLater) {
				p.failures[wanted] = err
			}
			return err
		}
		p.world, p.files = world, files
	}
	return nil
}
