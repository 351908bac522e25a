// Package location reads places in the game's world, as the game and its tools print them.
package location

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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

// How surely some words are a location. Other ids, such as a player's, have eight hex digits too.
const (
	landblockOnly = iota
	bare
	prefixed
	calledACell
	bracketed
)

type candidate struct {
	Location
	rank int
}

// Find takes the first of the likeliest locations in a text.
func Find(message string) (Location, error) {
	var all words
	var lineEnds []int
	for line := range strings.Lines(message) {
		all = append(all, split(line)...)
		lineEnds = append(lineEnds, len(all))
	}
	var found []candidate
	start := 0
	for _, end := range lineEnds {
		found = append(found, candidatesIn(all[start:end], all[start:])...)
		start = end
	}
	if len(found) == 0 {
		l, err := findWithoutPosition(all)
		// Many lines of positions are more likely a trace.
		if at := position.findIn(all); errors.Is(err, ErrNone) && at.isWhole && !strings.Contains(strings.TrimSpace(message), "\n") {
			err = fmt.Errorf("the position %s has no cell, but a location needs one, as in %s", Bracketed(mgl32.Vec3(at.numbers)), Example)
		}
		return l, err
	}
	best := slices.MaxFunc(found, func(a, b candidate) int { return a.rank - b.rank })
	// Lesser ranks are too often something else, such as a date and a time.
	leastRank := best.rank
	if leastRank == bracketed {
		leastRank = prefixed
	}
	seen := map[Location]bool{}
	for _, c := range found {
		if c.rank >= leastRank {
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
	for i := range all {
		if id, found := idAt(all, i); found && id.rank >= prefixed && id.digits == 8 {
			at := position.read(all[i+1:])
			problem := "is followed by " + text.Count(len(at.numbers), "number")
			if len(at.rest) > 0 {
				problem += " and then " + text.Quote(at.rest[0])
			}
			return Location{}, fmt.Errorf("the cell %s %s, but a location needs x, y and z, as in %s", id.cell, problem, Example)
		}
	}
	return Location{}, ErrNone
}

// candidatesIn gives each id of a line the position that follows it, or else the one that the line
// labels. Failing both, the position may follow on the next line, with which onward goes on.
func candidatesIn(line, onward words) (found []candidate) {
	labelledAt, labelledTurn := position.findIn(line), rotation.findIn(line)
	for i := range line {
		id, isID := idAt(line, i)
		if !isID {
			continue
		}
		at := position.read(onward[i+1:])
		follows := at.isWhole && (i+len(at.used) < len(line) || !labelledAt.isWhole)
		switch {
		case follows && onward[i+1] == "[":
			id.rank = bracketed
		case follows:
		case !labelledAt.isWhole || id.rank == bare:
			continue
		case id.rank == prefixed:
			at, id.rank = labelledAt, bare
		default:
			at = labelledAt
		}
		cell, isCell := id.cellOrLandblock()
		if !isCell && id.rank == bare && id.digits != landblockDigits {
			continue
		}
		if !isCell {
			id.rank = landblockOnly
		}
		turn := rotation.read(at.rest)
		if !turn.isWhole {
			turn = labelledTurn
		}
		l := Location{Cell: cell, Position: mgl32.Vec3(at.numbers), Facing: facing(turn, id.isOfACE)}
		found = append(found, candidate{l, id.rank})
	}
	return found
}
