// Package explain puts runs, ticks and steps into words. It reads the engine's events and never
// works out a result of its own.
package explain

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

func say(format string, args ...any) quantity.Words {
	return quantity.Words(fmt.Sprintf(format, args...))
}

var countInWords = strings.Fields("no one two three four five six seven eight nine ten")

// number has three decimals, or more where those would show a zero that is not one.
func number(x float32) string {
	if x != 0 && x > -0.001 && x < 0.001 {
		if fine := text.Short(x, 6); fine != "0" {
			return fine
		}
	}
	return text.Fixed(x, 3)
}

// compared writes a value and its limit with enough decimals to tell them apart.
func compared(value, limit float32) (string, string) {
	decimals := 3
	for decimals < 8 && value != limit && text.Fixed(value, decimals) == text.Fixed(limit, decimals) {
		decimals++
	}
	return text.Fixed(value, decimals), text.Fixed(limit, decimals)
}

func vector(v mgl32.Vec3) string { return text.Vector(v, 3) }

func speed(x float32) string {
	x = mgl32.Abs(x)
	if x >= leastSpeed && x < 0.005 { // two decimals would show a zero
		return text.Fixed(x, 4) + " m/s"
	}
	if x < 0.995 {
		return text.Fixed(x, 2) + " m/s"
	}
	return text.Fixed(x, 1) + " m/s"
}

func distance(v mgl32.Vec3) string { return text.Length(v.Len()) }

func percent(share float32) string { return text.Short(100*share, 1) + "%" }

// slope has a decimal near the floor limit, where it decides.
func slope(normal mgl32.Vec3) string {
	if degrees := run.Slope(normal); degrees > 47.5 && degrees < 49 {
		return text.Short(degrees, 2) + "°"
	}
	return text.Short(run.Slope(normal), 0) + "°"
}

func isLevel(normal mgl32.Vec3) bool { return run.Slope(normal) < 0.5 }

// surface names what has this normal, after a preposition.
func (t *telling) surface(normal mgl32.Vec3) string {
	z := normal[2]
	switch {
	case isLevel(normal):
		return "level ground"
	case z >= t.Run.FloorLimit():
		return "the " + slope(normal) + " slope"
	case z > 0.01:
		return "the {steep|" + slope(normal) + " face}"
	case z >= -0.01:
		return "a wall"
	case z >= -0.5:
		return "an overhang"
	}
	return "a ceiling"
}

// steepness compares a normal's z with the least that is allowed.
func steepness(normal mgl32.Vec3, limit, floorLimit float32) string {
	z, least := compared(normal[2], limit)
	if normal[2] < limit {
		return "n.z " + z + " is below " + least + ": {steep|too steep}"
	}
	if limit < floorLimit {
		return "n.z " + z + " is at least " + least
	}
	return "n.z " + z + " is at least " + least + ": walkable"
}
