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

// openWorld reads the game's files around a cell.
func openWorld(cmd *cobra.Command, place physics.CellID) (*physics.World, error) {
	folder := cmp.Or(flagText(cmd, "game"), os.Getenv(gameVariable))
	if folder == "" {
		return nil, fmt.Errorf("a place in landblock 0x%04X needs client_cell_1.dat and client_portal.dat from the game; "+
			"give their folder with --game FOLDER, or set %s", place.Landblock(), gameVariable)
	}
	files, err := game.Open(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = files.Close() }() // nothing was written, so nothing can be lost
	world, warnings, err := files.World(place)
	warn(cmd, warnings...)
	return world, err
}

// loadWorld gives a fixture at a place its world, unless it has one.
func loadWorld(cmd *cobra.Command, f *fixture.Fixture) (err error) {
	if f.NeedsGameFiles() && f.World == nil {
		f.World, err = openWorld(cmd, f.Place)
	}
	return err
}

func readLocation(cmd *cobra.Command, data []byte) (input, error) {
	found, err := location.Find(string(text.Decode(data)))
	if err != nil {
		return input{}, err
	}
	f, notices, err := visit.Fixture(found, func(cell physics.CellID) (*physics.World, error) { return openWorld(cmd, cell) })
	if err != nil {
		return input{}, err
	}
	for _, notice := range notices {
		cmd.PrintErrln("slopelab:", notice)
	}
	return input{Link: &link.Link{Fixture: f, View: link.NewView()}}, nil
}
