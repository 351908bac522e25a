package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/game"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/game/placing"
	"slopelab/internal/present/link"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/spawn"
	"slopelab/physics"
)

func addGameFlag(cmd *cobra.Command) {
	cmd.Flags().String("game", "", "the folder with the game's files, for a location or a fixture at a place (default $"+gameVariable+")")
}

// gameFolder is empty if neither the flag nor the variable names one.
func gameFolder(cmd *cobra.Command) string {
	return cmp.Or(flagText(cmd, "game"), os.Getenv(gameVariable))
}

// openWorld reads the game's files around a cell.
func openWorld(cmd *cobra.Command, place physics.CellID) (*physics.World, fixture.Files, error) {
	folder := gameFolder(cmd)
	if folder == "" {
		err := fmt.Errorf("a place in landblock 0x%04X needs client_cell_1.dat and client_portal.dat from the game; "+
			"give their folder with --game FOLDER, or set %s", place.Landblock(), gameVariable)
		return nil, fixture.Files{}, offeringIsland(err, place)
	}
	files, err := game.Open(folder)
	if err != nil {
		return nil, fixture.Files{}, err
	}
	defer func() { _ = files.Close() }() // nothing was written, so nothing can be lost
	world, _, err := files.World(place)  // a fixture in it has the warnings
	if errors.As(err, new(placing.MissingLandblock)) {
		err = offeringIsland(err, place)
	}
	return world, files.Edition(), err
}

const islandFolder = "whose folder is testdata/island in slopelab's source"

// islandOffer is an error that the sample island's files would not give.
type islandOffer struct{ cause error }

func (o islandOffer) Error() string {
	return o.cause.Error() + "; a landblock of that number is on the sample island, " + islandFolder
}

func offeringIsland(err error, place physics.CellID) error {
	if spawn.OnIsland(place) {
		return islandOffer{err}
	}
	return err
}

// loadWorld gives a fixture at a place its world, unless it has one. A cut-out becomes the whole
// place, if that is at hand.
func loadWorld(cmd *cobra.Command, f *fixture.Fixture) (err error) {
	if f.Plan.Cut() != nil {
		takeWholePlace(cmd, f)
	}
	if !f.NeedsGameFiles() || f.World != nil {
		return nil
	}
	f.World, _, err = openWorld(cmd, f.Place)
	if err != nil && f.Files != nil && f.Files.Island {
		offer := islandOffer{err}
		errors.As(err, &offer)
		return fmt.Errorf("%w; this fixture is on the sample island, %s", offer.cause, islandFolder)
	}
	return err
}

// takeWholePlace turns a cut-out into the whole place, and reports whether the game's files allow that.
func takeWholePlace(cmd *cobra.Command, f *fixture.Fixture) bool {
	var whole *fixture.Fixture
	world, _, err := openWorld(cmd, f.Place)
	if err == nil {
		whole, err = cut.WholeIn(world, f)
	}
	if err == nil {
		*f = *whole
	} else if flagText(cmd, "game") != "" { // the variable may be set for other places
		warn(cmd, "--game is not used: "+oneLine(err))
	}
	return err == nil
}

func readLocation(cmd *cobra.Command, data []byte) (input, error) {
	found, err := location.Find(string(text.Decode(data)))
	if err != nil {
		return input{}, err
	}
	worlds := func(cell physics.CellID) (*physics.World, fixture.Files, error) { return openWorld(cmd, cell) }
	f, notices, err := spawn.Fixture(found, worlds)
	if err != nil {
		return input{}, err
	}
	for _, notice := range notices {
		cmd.PrintErrln("slopelab:", notice)
	}
	return input{Link: &link.Link{Fixture: f, View: link.NewView()}}, nil
}
