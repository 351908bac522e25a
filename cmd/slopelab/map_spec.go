package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slopelab/internal/base/text"
	"slopelab/internal/study/outcomemap"
)

// mapSpec is a map as a link writes it, split but not yet checked.
type mapSpec struct {
	x, y                  axisSpec
	measure, size, versus string
}

type axisSpec struct{ name, from, to string }

// parts are in the order of the text, where commas separate them.
func (s *mapSpec) parts() []*string {
	return []*string{&s.x.name, &s.x.from, &s.x.to, &s.y.name, &s.y.from, &s.y.to, &s.measure, &s.size, &s.versus}
}

func splitSpec(written string) mapSpec {
	spec := mapSpec{measure: outcomemap.Measures[0].ID, size: strconv.Itoa(outcomemap.DefaultSize)}
	parts := spec.parts()
	for i, part := range strings.SplitN(written, ",", len(parts)) {
		*parts[i] = part
	}
	return spec
}

func (s *mapSpec) join() string {
	var parts []string
	for _, part := range s.parts() {
		parts = append(parts, *part)
	}
	return strings.Join(parts, ",")
}

// specWithFlags lays the flags over the map that a link or a ready-made map gave, if any.
func specWithFlags(cmd *cobra.Command, written string) (string, error) {
	spec := splitSpec(written)
	if err := spec.x.setFromFlag(cmd, "x"); err != nil {
		return "", err
	}
	if err := spec.y.setFromFlag(cmd, "y"); err != nil {
		return "", err
	}
	if spec.x.name == "" || spec.y.name == "" {
		return "", errors.New("a map needs --x and --y, such as --x speed:1:18 --y heading:0:85")
	}
	spec.measure = cmp.Or(flagText(cmd, "measure"), spec.measure)
	spec.size = cmp.Or(flagText(cmd, "size"), spec.size)
	spec.versus = cmp.Or(flagText(cmd, "versus"), spec.versus)
	return spec.join(), nil
}

func (a *axisSpec) setFromFlag(cmd *cobra.Command, flag string) error {
	value := flagText(cmd, flag)
	if value == "" {
		return nil
	}
	words := strings.Split(value, ":")
	hasRange := len(words) == 3
	if len(words) > 1 && !hasRange || strings.Contains(value, ",") {
		return fmt.Errorf("--%s %s must be a name, or name:from:to", flag, text.Quote(value))
	}
	*a = axisSpec{name: words[0]}
	if hasRange {
		a.from, a.to = words[1], words[2]
	}
	return nil
}
