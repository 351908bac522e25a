package edit

import (
	"fmt"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/format/worlddef"
)

// largestDecimal is the most that any number of a fixture may be, other than a count or a coordinate.
const largestDecimal = 1000

// Parse reads a value for the knob as a person types it, with or without its unit. It refuses to
// guess at a number that can be read in two ways.
func (k Knob) Parse(typed string) (float32, error) {
	number := withoutUnit(typed, k.Unit)
	var x float32
	var err error
	switch {
	case k.Whole:
		x, err = text.ParseWhole(number)
	case k.isCoordinate:
		x, err = text.ParseDecimal(number, float32(worlddef.WideExtent))
	default:
		x, err = text.ParseDecimal(number, largestDecimal)
	}
	if err != nil {
		return 0, fmt.Errorf("%s: %w", k.Label, err)
	}
	return x, nil
}

func withoutUnit(typed, unit string) string {
	spellings := []string{unit}
	switch unit {
	case "°":
		spellings = append(spellings, "º", "˚", "deg", "degrees")
	case "ticks":
		spellings = append(spellings, "tick")
	case "ticks/s":
		spellings = append(spellings, "hz")
	}
	typed = strings.TrimSpace(typed)
	for _, spelling := range spellings {
		end := len(typed) - len(spelling)
		if end > 0 && strings.EqualFold(typed[end:], spelling) {
			return typed[:end]
		}
	}
	return typed
}
