package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"slopelab/fixture"
	"slopelab/game"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
	"slopelab/internal/study/recording"
	"slopelab/internal/study/replay"
	"slopelab/physics"
)

// fewSpots are listed as text without --all, and as many reasons for leaving sweeps out.
const fewSpots = 20

// captureDiff is diff with one argument.
type captureDiff struct {
	*replay.Replay
	base    string
	most    int
	details []spotDetails // of the first spots
}

// spotDetails can be made only while the spot's place is open.
type spotDetails struct {
	values []string
	link   string
	noLink error
}

func diffCapture(cmd *cobra.Command, argument string, rules *rulesFlags, tolerance float32, format string, all bool) error {
	if err := checkTolerance(tolerance); err != nil {
		return err
	}
	base, err := link.Base(flagText(cmd, "base-url"))
	if err != nil {
		return err
	}
	ruled := &link.Link{Fixture: fixture.New()}
	if err := rules.apply(ruled); err != nil {
		return err
	}
	capture, err := readCapture(cmd, argument)
	if err != nil {
		return err
	}
	d := &captureDiff{base: base, most: fewSpots}
	d.Replay = replay.New(capture, replay.Options{Rules: ruled.Fixture, Tolerance: tolerance, OnSpot: d.detail})
	if all || format == "json" {
		d.most = d.Sweeps
	}
	if err := d.replay(cmd); err != nil {
		return err
	}
	err = answer(cmd, d.Departing == 0, format, d.object(), d.lines())
	if err == nil && d.Omitted() > 0 {
		return fmt.Errorf("%s could not be replayed, so the capture is not known to be the same", text.Count(d.Omitted(), "sweep"))
	}
	return err
}

func readCapture(cmd *cobra.Command, argument string) (*recording.Capture, error) {
	in, err := readAny(cmd, argument)
	if err == nil && in.capture == nil {
		err = errors.New("diff takes A and B, but was given 1 argument, which is not a capture; see slopelab diff --help")
	}
	return in.capture, err
}

func (d *captureDiff) replay(cmd *cobra.Command) error {
	worlds := func(physics.CellID) (*physics.World, fixture.Files, error) {
		return nil, fixture.Files{}, errors.New("the game's files are needed; give their folder with --game FOLDER, or set " + gameVariable)
	}
	if folder := gameFolder(cmd); folder != "" {
		files, err := game.Open(folder)
		if err != nil {
			return err
		}
		defer func() { _ = files.Close() }() // nothing was written, so nothing can be lost
		warned := map[string]bool{}
		worlds = func(cell physics.CellID) (*physics.World, fixture.Files, error) {
			world, damage, err := files.World(cell)
			for _, warning := range damage {
				if !warned[warning] {
					warn(cmd, warning)
				}
				warned[warning] = true
			}
			return world, files.Edition(), err
		}
	}
	work(cmd, "Replaying "+text.Count(d.Sweeps, "sweep"), func() bool { return d.Next(worlds) }, d.Progress)
	return nil
}

func (d *captureDiff) detail(spot *replay.Spot, repeat *replay.Repeat) {
	if len(d.details) < d.most {
		fragment, err := share.Departure(spot, repeat)
		d.details = append(d.details, spotDetails{share.BothResults(repeat), d.base + fragment, err})
	}
}

func (d *captureDiff) lines() (lines []string) {
	for i, details := range d.details {
		spot := d.Spots[i]
		lines = append(lines, d.Name(spot.First)+" "+d.Describe(spot))
		for _, value := range details.values {
			lines = append(lines, "  "+value)
		}
		if details.noLink != nil {
			lines = append(lines, "  There is no link: "+oneLine(details.noLink), "")
		} else {
			lines = append(lines, "  "+details.link, "")
		}
	}
	if unlisted := len(d.Spots) - len(d.details); unlisted > 0 {
		lines = append(lines, "--all lists "+text.Count(unlisted, "more spot")+".")
	}
	return append(append(lines, d.Omits(d.most)...), d.Verdict())
}

func (d *captureDiff) object() map[string]any {
	spots := []map[string]any{}
	for i, details := range d.details {
		spot := d.Spots[i]
		object := d.recordObject(spot.First)
		object["lastSweep"] = d.Record(spot.Last).Number
		object["sweeps"] = spot.Sweeps
		object["fields"] = spot.Fields.Names()
		object["gap"] = spot.Gap
		object["quirks"], object["link"] = nil, nil
		if spot.Explained {
			object["quirks"] = listed(spot.Quirks.Names())
		}
		if details.noLink == nil {
			object["link"] = details.link
		}
		spots = append(spots, object)
	}
	omissions := []map[string]any{}
	for _, omission := range d.Omissions {
		object := d.recordObject(omission.First)
		object["sweeps"] = omission.Sweeps
		object["reason"] = omission.Reason
		omissions = append(omissions, object)
	}
	return map[string]any{
		"same":            d.Same == d.Sweeps,
		"sweeps":          d.Sweeps,
		"sweepsCompared":  d.Same + d.Departing,
		"sweepsDeparting": d.Departing,
		"departures":      spots,
		"notReplayed":     omissions,
	}
}

func (d *captureDiff) recordObject(at replay.Position) map[string]any {
	record, track := d.Record(at), d.Track(at)
	return map[string]any{"run": track.Run, "body": track.Entity, "sweep": record.Number, "cell": record.FromCell.String(), "position": record.From}
}
