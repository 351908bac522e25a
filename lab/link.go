package lab

import (
	"fmt"

	"slopelab/fixture"
	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
	"slopelab/internal/study/run"
)

// LinkOptions are the choices for [Link]. The zero value gives a link to the start.
type LinkOptions struct {
	// Base is the address of a hosted page. Without one the link starts at its #, which is enough to
	// paste into any slopelab or give to a command.
	Base string
	// Tick is where the link opens.
	Tick int
	// ByReference only names a place, so that whoever opens the link needs the game's files.
	ByReference bool
}

// Link runs a fixture and gives a link to it, as "slopelab link" does. A fixture at a place needs
// its World, and its link holds a cut-out: a piece of the game's geometry, which opens with no
// game files. A link of more than 8,000 characters is likely to be cut on its way; send
// [fixture.Fixture.JSON] instead.
func Link(f *fixture.Fixture, options LinkOptions) (address string, err error) {
	if options.Base != "" {
		if address, err = link.Base(options.Base); err != nil {
			return "", err
		}
	}
	r, err := run.Begin(f, run.Reuse{})
	if err != nil {
		return "", err
	}
	for r.AdvanceToward(options.Tick) {
	}
	if options.Tick < 0 || options.Tick > r.Last() {
		return "", fmt.Errorf("tick %d is out of range; this run has ticks 0 to %d", options.Tick, r.Last())
	}
	payload, err := share.Pack([]*run.Run{r}, options.ByReference)
	if err != nil {
		return "", err
	}
	view := link.NewView()
	view.Tick = options.Tick
	return address + payload.Fragment(view), nil
}
