package cut

import (
	"errors"
	"fmt"

	"slopelab/fixture"
	"slopelab/physics"
	"slopelab/trace"
)

// Whole is a cut-out's fixture at the whole place, which still needs its World.
func Whole(f *fixture.Fixture) *fixture.Fixture {
	whole := f.Clone()
	whole.Plan = f.Plan.With(nil)
	return whole
}

// WholeIn is Whole in a world from the game's files. It is an error if the cut-out is not a piece of
// that world, as far as its files and its run tell.
func WholeIn(world *physics.World, f *fixture.Fixture) (*fixture.Fixture, error) {
	whole := Whole(f)
	whole.World = world
	if f.Files.Warning(whole.FilesInUse()) != "" {
		return nil, errors.New("the cut-out is from other game files")
	}
	inPiece, err := trace.NewRunner(f)
	if err != nil {
		return nil, err
	}
	inWhole, err := trace.NewRunner(whole)
	if err != nil {
		return nil, err
	}
	for inPiece.Next() {
		if !inWhole.Next() || !isSame(inPiece.Frame, inWhole.Frame) {
			return nil, fmt.Errorf("the game's files give another run than the cut-out, from tick %d", inPiece.Frame.Tick)
		}
	}
	return whole, nil
}
