package location

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
)

const compassPoints = "nsew"

// The map's coordinates count from the middle of the world. Each tenth names the middle of a land cell.
const (
	coordinateSize = 240    // m
	worldEdge      = 101.95 // coordinates from the middle
	worldBlocks    = 255
)

// findMapCoordinates takes the first pair, and counts the others.
func findMapCoordinates(all words) (first Location, found bool, err error) {
	seen := map[Location]bool{}
	for len(all) > 0 {
		l, rest, isPair, problem := mapCoordinates(all)
		if !isPair {
			all = all[1:]
			continue
		}
		if !found {
			first, found, err = l, true, problem
		}
		seen[l] = true
		all = rest
	}
	first.Others = max(len(seen)-1, 0)
	return first, found, err
}

// mapCoordinates reads a pair such as 12.3N, 45.6E from the start, in either order.
func mapCoordinates(from words) (l Location, rest words, found bool, err error) {
	northward, first, rest := coordinate(from)
	eastward, second, rest := coordinate(rest)
	if first == 'x' {
		northward, eastward = eastward, northward
	}
	if first == 0 || second == 0 || first == second {
		return l, nil, false, nil
	}
	column, x, xInWorld := blockAndOffset(eastward)
	row, y, yInWorld := blockAndOffset(northward)
	if !xInWorld || !yInWorld {
		return l, rest, true, fmt.Errorf("those map coordinates are outside the world; each must be less than %.0f", worldEdge)
	}
	return Location{Cell: landCell(column<<8|row, x, y), Position: mgl32.Vec3{x, y, 0}, Facing: north, Coarse: true}, rest, true, nil
}

// coordinate reads 12.3n or 12.3 n. Its axis is 'x' or 'y', or zero if there is none.
func coordinate(from words) (value float64, axis byte, rest words) {
	if len(from) == 0 {
		return 0, 0, nil
	}
	word, rest := from[0], from[1:]
	if len(rest) > 0 && len(rest[0]) == 1 && strings.Contains(compassPoints, rest[0]) {
		word += rest[0]
		rest = rest[1:]
	}
	digits, point := word[:len(word)-1], word[len(word)-1]
	size, err := text.ParseNumber(digits, true)
	if err != nil || size < 0 {
		return 0, 0, nil
	}
	// Going by the decimal digits keeps 12.3 from becoming 12.30000019.
	value, _ = strconv.ParseFloat(text.Exact(size), 64)
	switch point {
	case 'n':
		return value, 'y', rest
	case 's':
		return -value, 'y', rest
	case 'e':
		return value, 'x', rest
	case 'w':
		return -value, 'x', rest
	}
	return 0, 0, nil
}

// blockAndOffset works in whole millimetres, so that a landblock's edge is exact.
func blockAndOffset(coordinate float64) (block uint16, offset float32, inWorld bool) {
	const perBlock = BlockSize * 1000
	millimetres := math.Round((coordinate + worldEdge) * (coordinateSize * 1000))
	if millimetres < 0 || millimetres >= worldBlocks*perBlock {
		return 0, 0, false
	}
	return uint16(int(millimetres) / perBlock), float32(int(millimetres)%perBlock) / 1000, true
}
