package location

import (
	"fmt"
	"strconv"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

const (
	landCells = 64
	lastRoom  = 0xFFFD // the two numbers above it name a landblock's own records
)

// ParseCell reads an id such as "0xA9B40019".
func ParseCell(word string) (physics.CellID, error) {
	id, digits, _ := hexadecimal(strings.TrimSpace(word))
	if digits < 5 {
		return 0, fmt.Errorf(`%s is not a cell; it must be eight hex digits, such as "0xA9B40019"`, text.Quote(word))
	}
	return physics.CellID(id), CheckCell(physics.CellID(id))
}

// CheckCell refuses an id that no landblock can have.
func CheckCell(id physics.CellID) error {
	number := uint16(id)
	if number >= 1 && number <= landCells || id.IsRoom() && number <= lastRoom {
		return nil
	}
	return fmt.Errorf("%s is not a cell; it must end in 0001 to 0040 for a land cell, or 0100 to FFFD for a room", id)
}

// hexadecimal reads up to eight digits after 0x, or exactly eight without it. For anything else
// digits is zero.
func hexadecimal(word string) (id uint32, digits int, prefixed bool) {
	word, prefixed = strings.CutPrefix(strings.ToLower(word), "0x")
	parsed, err := strconv.ParseUint(word, 16, 32)
	if err != nil || len(word) > 8 || !prefixed && len(word) != 8 {
		return 0, 0, false
	}
	return uint32(parsed), len(word), prefixed
}

// landCell is the cell under a position in a landblock.
func landCell(landblock uint16, x, y float32) physics.CellID {
	i := min(int(x)/physics.CellSize, 7)
	j := min(int(y)/physics.CellSize, 7)
	return LandCell(landblock, i, j)
}
