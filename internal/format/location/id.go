package location

import (
	"strconv"
	"strings"

	"slopelab/physics"
)

const landblockDigits = 4

// writtenID is a word that may be the id of a cell or a landblock.
type writtenID struct {
	cell    physics.CellID
	digits  int // in hex
	rank    int
	isOfACE bool // in @telexyz or "new Position(", which give w last
}

// idAt reads a word as hex. It is decimal in @telexyz, and if it is called a cell and is too long for hex.
func idAt(line words, i int) (id writtenID, found bool) {
	label := strings.TrimSuffix(strings.Join(line[max(i-2, 0):i], ""), "id")
	isTelexyz := strings.HasSuffix(label, "telexyz")
	id.isOfACE = isTelexyz || label == "newposition"
	isCalledACell := isTelexyz || strings.HasSuffix(label, "cell")

	word := strings.TrimSuffix(line[i], "u") // as source code marks an unsigned number
	value, digits, isPrefixed := hexadecimal(word)
	if isCalledACell && (isTelexyz || len(word) > 8) {
		if decimal, err := strconv.ParseUint(word, 10, 32); err == nil {
			value, digits = uint32(decimal), 8
		}
	}
	id.cell, id.digits = physics.CellID(value), digits
	switch {
	case isCalledACell:
		id.rank = calledACell
	case isPrefixed:
		id.rank = prefixed
	default:
		id.rank = bare
	}
	return id, digits >= landblockDigits
}

// cellOrLandblock ends in 0000 if the id is no cell's.
func (id writtenID) cellOrLandblock() (_ physics.CellID, isCell bool) {
	switch {
	case id.digits == landblockDigits:
		return id.cell << 16, false
	case CheckCell(id.cell) != nil:
		return id.cell &^ 0xFFFF, false
	}
	return id.cell, true
}
