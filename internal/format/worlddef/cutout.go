package worlddef

import (
	"sync"

	"slopelab/physics"
)

// CutOut stands in for the game's files, within its edge.
type CutOut struct {
	Edge
	Warnings []string `json:"warnings,omitempty" most:"32"` // about the files that it was cut from
	Piece

	lock   sync.Mutex
	origin uint16
	built  *physics.World
}

// Place is the place of a cell without the plan's changes and objects: its cut-out, or else the whole
// that is given. The plan may be nil.
func (p *Plan) Place(cell physics.CellID, whole *physics.World) (*physics.World, error) {
	if p.Cut() == nil {
		return whole, nil
	}
	return p.CutOut.place(cell.Landblock())
}

// place is built once.
func (c *CutOut) place(origin uint16) (*physics.World, error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.built != nil && c.origin == origin {
		return c.built, nil
	}
	built, err := c.World(origin)
	if err != nil {
		return nil, asFault(err).in("cutOut")
	}
	c.origin, c.built = origin, built
	return built, nil
}
