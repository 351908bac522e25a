package plan

import (
	"sync"

	"slopelab/physics"
)

// CutOut stands in for the game's files, within its edge.
type CutOut struct {
	Edge
	*Piece

	lock   sync.Mutex
	origin uint16
	built  *physics.World
}

// Place is the piece as a world, which is built once.
func (c *CutOut) Place(origin uint16) (*physics.World, error) {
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
