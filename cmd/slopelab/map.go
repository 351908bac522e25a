package main

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"slopelab/internal/base/cores"
	"slopelab/internal/base/text"
	"slopelab/internal/present/figure"
	"slopelab/internal/present/link"
	"slopelab/internal/study/outcomemap"
)

func mapCommand() *cobra.Command {
	var ready, measures []string
	for _, r := range outcomemap.ReadyMaps {
		ready = append(ready, r.Name)
	}
	for _, m := range outcomemap.Measures {
		measures = append(measures, m.ID)
	}
	cmd := &cobra.Command{
		Use: "map FIXTURE", Short: "Map an outcome over two numbers of a fixture", Args: takes("FIXTURE"),
		Long: "Run a fixture over a grid of two of its numbers, on all cores, and write one measure of each run.\n" +
			"FIXTURE may also be a link that holds a map, or a ready-made map: " + strings.Join(ready, ", ") + ".\n\n" +
			"Numbers: speed, heading (or approach), jump, jumpHeight, x, y, z, vx, vy, vz, elasticity, friction, stepUp,\n" +
			"stepDown, footRadius, footZ, headRadius, headZ, ticks, tickRate, and a shape's own, such as angle.\n" +
			"A player's runSkill, jumpSkill, load and charge give the speed and the jump. load and charge need a skill,\n" +
			"on the other axis or in the fixture.",
		Example: "  slopelab map glide-rate -o glide-rate.png\n  slopelab map glide-45 --x speed:1:18 --y heading:50:130 --measure stuck --size 20",
	}
	rules := addRulesFlags(cmd)
	output := addOutput(cmd)
	format := addChoice(cmd, "format", "what to write", "csv", "png")
	cmd.Flags().String("x", "", "the number across, as name or name:from:to")
	cmd.Flags().String("y", "", "the number upward, likewise")
	cmd.Flags().String("measure", "", "one of "+strings.Join(measures, ", ")+" (default distance)")
	cmd.Flags().String("size", "", "cells along each side, 2 to 500 (default 100)")
	cmd.Flags().String("versus", "", "the other rules, for the measure gap (default ace)")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var l *link.Link
		if text.Find(args[0], ready) >= 0 {
			l, err = readyMap(args[0], rules)
		} else {
			l, err = rules.fixture(cmd, args[0])
		}
		if err != nil {
			return err
		}
		if err := loadWorld(cmd, l.Fixture); err != nil {
			return err
		}
		warn(cmd, l.Fixture.Warnings()...)
		spec, err := specWithFlags(cmd, l.View.Map)
		if err != nil {
			return err
		}
		base, _ := outcomemap.BaseOf(l.Fixture, l.View.Map, l.View.MapCell.Choice())
		m, err := outcomemap.NewMap(base, spec)
		if err != nil {
			return err
		}
		measureOnAllCores(cmd, m)
		warn(cmd, m.EndingWarning())
		if *format == "png" {
			return output(func(w io.Writer) error { return figure.HeatMap(w, m) })
		}
		return output(writeString(mapCSV(m)))
	}
	return cmd
}

func readyMap(name string, rules *rulesFlags) (*link.Link, error) {
	f, spec, err := outcomemap.FindReady(name)
	if err != nil {
		return nil, err
	}
	l := &link.Link{Fixture: f, View: link.View{Map: spec}}
	return l, rules.apply(l)
}

func measureOnAllCores(cmd *cobra.Command, m *outcomemap.Map) {
	workers := sync.Pool{New: func() any { return &outcomemap.Worker{} }}
	rows := make(chan struct{})
	go func() {
		cores.Each(len(m.Values), 0, func(cell int) {
			worker := workers.Get().(*outcomemap.Worker)
			worker.Measure(m, cell)
			workers.Put(worker)
			if cell%m.Size == 0 {
				rows <- struct{}{}
			}
		})
		close(rows)
	}()
	done := 0
	nextRow := func() bool {
		_, more := <-rows
		done++
		return more
	}
	work(cmd, "Mapping", nextRow, func() float64 { return float64(done-1) / float64(m.Size) })
}

// mapCSV leaves the measure empty where it has no value. It has a fourth column only if some run
// ended early.
func mapCSV(m *outcomemap.Map) string {
	var b strings.Builder
	marks := slices.ContainsFunc(m.Endings, func(ending error) bool { return ending != nil })
	line := func(cells ...string) {
		if !marks {
			cells = cells[:3]
		}
		b.WriteString(strings.Join(cells, ",") + "\n")
	}
	line(m.X.ID, m.Y.ID, m.Measure.ID, "leftTerrain")
	for cell, value := range m.Values {
		x, y := m.Coordinates(cell)
		measured := ""
		if !math.IsNaN(float64(value)) {
			measured = text.Exact(value)
		}
		line(text.Exact(x), text.Exact(y), measured, strconv.FormatBool(m.Endings[cell] != nil))
	}
	return b.String()
}
