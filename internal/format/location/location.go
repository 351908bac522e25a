// Package location reads places in the game's world, as the game and its tools print them.
package location

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

// Example is for messages.
const Example = "0xA9B40019 [84.0 7.1 94.005] 1 0 0 0"

// BlockSize is the side of a landblock, in metres.
const BlockSize = 8 * physics.CellSize

// ErrNone is the error for a text with nothing like a location in it.
var ErrNone = errors.New("there is no location; one is like " + Example)

// Location is a position relative to the south-west corner of its cell's landblock.
type Location struct {
	Cell     physics.CellID // ends in 0000 if only the landblock was given
	Position mgl32.Vec3
	Facing   mgl32.Vec2 // of length 1
	Coarse   bool       // it is from map coordinates, and has no height
	Others   int        // how many different locations the text also holds
}

// AboutOthers is empty unless the text held several locations.
func (l Location) AboutOthers() (notice string) {
	if l.Others == 0 {
		return ""
	}
	return fmt.Sprintf("the text has %d locations, and only %s is used", l.Others+1, Name(l.Cell, l.Position))
}

var north = mgl32.Vec2{0, 1}

// How surely some words are a location. Other ids, such as a player's, have eight hex digits too.
const (
	landblockOnly = iota
	bare
	prefixed
	bracketed
)

type candidate struct {
	Location
	rank int
}

// Find takes the first of the likeliest locations in a text.
func Find(message string) (Location, error) {
	all := split(message)
	var found []candidate
	for i := range all {
		if c, ok := cellAndPosition(all[i:]); ok {
			found = append(found, c)
		}
	}
	if len(found) == 0 {
		return findWithoutPosition(all)
	}
	best := slices.MaxFunc(found, func(a, b candidate) int { return a.rank - b.rank })
	seen := map[Location]bool{}
	for _, c := range found {
		// Lesser ranks are too often something else, such as a date and a time.
		if c.rank >= min(best.rank, prefixed) {
			seen[c.Location] = true
		}
	}
	best.Others = len(seen) - 1
	return best.Location, nil
}

// findWithoutPosition has the map coordinates, and the error for an id with too few numbers.
func findWithoutPosition(all words) (Location, error) {
	if l, found, err := findMapCoordinates(all); found {
		return l, err
	}
	for i, word := range all {
		if id, digits, prefixed := hexadecimal(word); prefixed && digits == 8 {
			numbers, rest := all[i+1:].numbers(3)
			problem := "is followed by " + text.Count(len(numbers), "number")
			if len(rest) > 0 {
				problem += " and then " + text.Quote(rest[0])
			}
			return Location{}, fmt.Errorf("the cell %s %s, but a location needs x, y and z, as in %s", physics.CellID(id), problem, Example)
		}
	}
	return Location{}, ErrNone
}

func cellAndPosition(from words) (c candidate, found bool) {
	id, digits, isPrefixed := hexadecimal(from[0])
	if digits < 4 {
		return c, false
	}
	position, rest := from[1:].numbers(3)
	if len(position) < 3 {
		return c, false
	}
	c.Location = Location{Cell: physics.CellID(id), Position: mgl32.Vec3(position), Facing: facing(rest)}
	switch {
	case digits == 4:
		c.Cell <<= 16
		c.rank = landblockOnly
	case CheckCell(c.Cell) != nil:
		c.Cell &^= 0xFFFF
		c.rank = landblockOnly
		return c, isPrefixed || from[1] == "["
	case from[1] == "[":
		c.rank = bracketed
	case isPrefixed:
		c.rank = prefixed
	default:
		c.rank = bare
	}
	return c, true
}

// facing is where a quaternion turns north to, seen from above. It is north if there is none.
func facing(from words) mgl32.Vec2 {
	q, rest := from.numbers(4)
	if len(q) < 4 {
		return north
	}
	// ACE writes w last, and only there does it write this label.
	if slices.Contains(from[:len(from)-len(rest)], "facing") {
		q = []float32{q[3], q[0], q[1], q[2]}
	}
	// Products of float32 are exact in float64, so fusing them changes nothing.
	w, x, y, z := float64(q[0]), float64(q[1]), float64(q[2]), float64(q[3])
	eastward := 2 * (x*y - w*z)
	northward := w*w - x*x + y*y - z*z
	length := math.Sqrt(float64(eastward*eastward) + float64(northward*northward))
	if length < 1e-6 {
		return north
	}
	return mgl32.Vec2{float32(eastward/length) + 0, float32(northward/length) + 0} // + 0 drops the sign of −0
}
