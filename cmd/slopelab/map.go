package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
	"slopelab/internal/present/figure"
	"slopelab/internal/present/link"
	"slopelab/internal/study/outcome"
)

func mapCommand() *cobra.Command {
	var ready, measures []string
	for _, r := range outcome.ReadyMaps {
		ready = append(ready, r.Name)
	}
	for _, m := range outcome.Measures {
		measures = append(measures, m.ID)
	}
	cmd := &cobra.Command{
		Use: "map FIXTURE", Short: "Map an outcome over two numbers of a fixture", Args: takes("FIXTURE"),
		Long: "Run a fixture over a grid of two of its numbers, on all cores, and write one measure of each run.\n" +
			"FIXTURE may also be a link that holds a map, or a ready-made map: " + strings.Join(ready, ", ") + ".\n\n" +
			"Numbers: speed, heading (or approach), jump, jumpHeight, x, y, z, vx, vy, vz, elasticity, friction, stepUp,\n" +
			"stepDown, footRadius, footZ, headRadius, headZ, ticks, tickRate, and a shape's own, such as angle.",
		Example: "  slopelab map glide-rate -o glide-rate.png\n  slopelab map glide-45 --x speed:1:18 --y heading:50:130 --measure stuck --size 20",
	}
	rules := addRulesFlags(cmd)
	output := addOutput(cmd)
	format := addChoice(cmd, "format", "what to write; png if the output file ends so", "csv", "png")
	cmd.Flags().String("x", "", "the number across, as name or name:from:to")
	cmd.Flags().String("y", "", "the number upward, likewise")
	cmd.Flags().String("measure", "", "one of "+strings.Join(measures, ", ")+" (default distance)")
	cmd.Flags().String("size", "", "cells along each side, 2 to 500 (default 100)")
	cmd.Flags().String("versus", "", "the other rules, for the measure gap (default ace)")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		l := &link.Link{}
		if text.Find(args[0], ready) < 0 {
			l, err = rules.fixture(cmd, args[0])
		} else if l.Fixture, l.View.Map, err = outcome.FindReady(args[0]); err == nil {
			err = rules.apply(l)
		}
		if err != nil {
			return err
		}
		spec, err := specWithFlags(cmd, l.View.Map)
		if err != nil {
			return err
		}
		m, err := outcome.NewMap(l.Fixture, spec)
		if err != nil {
			return err
		}
		measureOnAllCores(m)
		if *format == "png" || !cmd.Flags().Changed("format") && strings.HasSuffix(strings.ToLower(cmd.Flag("output").Value.String()), ".png") {
			return output(func(w io.Writer) error { return figure.HeatMap(w, m) })
		}
		return output(writeString(mapCSV(m)))
	}
	return cmd
}

// specWithFlags lays the flags over the map that a link or a ready-made map gave, if any.
func specWithFlags(cmd *cobra.Command, spec string) (string, error) {
	parts := []string{6: outcome.Measures[0].ID, 7: strconv.Itoa(outcome.DefaultSize), 8: ""}
	copy(parts, strings.SplitN(spec, ",", len(parts)))
	for flag, at := range map[string]int{"x": 0, "y": 3, "measure": 6, "size": 7, "versus": 8} {
		value := cmd.Flag(flag).Value.String()
		switch axis := strings.Split(value, ":"); {
		case value == "":
		case at >= 6:
			parts[at] = value
		case len(axis) != 1 && len(axis) != 3 || strings.Contains(value, ","):
			return "", fmt.Errorf("--%s %s must be a name, or name:from:to", flag, text.Quote(value))
		default:
			copy(parts[at:at+3], append(axis, "", ""))
		}
	}
	if parts[0] == "" || parts[3] == "" {
		return "", errors.New("a map needs --x and --y, such as --x speed:1:18 --y heading:0:85")
	}
	return strings.Join(parts, ","), nil
}

func measureOnAllCores(m *outcome.Map) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var worker outcome.Worker
			for cell := int(taken.Add(1)) - 1; cell < len(m.Values); cell = int(taken.Add(1)) - 1 {
				m.Values[cell] = worker.Measure(m, cell)
			}
		})
	}
	workers.Wait()
}

// mapCSV leaves the measure empty where it has no value.
func mapCSV(m *outcome.Map) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s,%s,%s\n", m.X.ID, m.Y.ID, m.Measure.ID)
	for cell, value := range m.Values {
		x, y := m.Coordinates(cell)
		measured := ""
		if !math.IsNaN(float64(value)) {
			measured = text.Exact(value)
		}
		fmt.Fprintf(&b, "%s,%s,%s\n", text.Exact(x), text.Exact(y), measured)
	}
	return b.String()
}
