package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/game"
	"slopelab/internal/base/location"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/study/visit"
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
		return nil, fixture.Files{}, fmt.Errorf("a place in landblock 0x%04X needs client_cell_1.dat and client_portal.dat from the game; "+
			"give their folder with --game FOLDER, or set %s", place.Landblock(), gameVariable)
	}
	files, err := game.Open(folder)
	if err != nil {
		return nil, fixture.Files{}, err
	}
	defer func() { _ = files.Close() }() // nothing was written, so nothing can be lost
	world, warnings, err := files.World(place)
	warn(cmd, warnings...)
	return world, files.Edition(), err
}

// loadWorld gives a fixture at a place its world, unless it has one.
func loadWorld(cmd *cobra.Command, f *fixture.Fixture) error {
	if !f.NeedsGameFiles() || f.World != nil {
		return nil
	}
	world, used, err := openWorld(cmd, f.Place)
	if err != nil && f.Files != nil && f.Files.Island {
		return fmt.Errorf("%w; this fixture is on the sample island, whose folder is testdata/island in slopelab's source", err)
	}
	if err != nil {
		return err
	}
	f.World = world
	warn(cmd, f.Files.Warning(used))
	return nil
}

func readLocation(cmd *cobra.Command, data []byte) (input, error) {
	found, err := location.Find(string(text.Decode(data)))
	if err != nil {
		return input{}, err
	}
	worlds := func(cell physics.CellID) (*physics.World, fixture.Files, error) { return openWorld(cmd, cell) }
	f, notices, err := visit.Fixture(found, worlds)
	if err != nil {
		return input{}, err
	}
	for _, notice := range notices {
		cmd.PrintErrln("slopelab:", notice)
	}
	return input{Link: &link.Link{Fixture: f, View: link.NewView()}}, nil
}
