package recording

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
)

// flagWords has true and false as programs write them, and German and French spreadsheets.
var flagWords = map[string]bool{
	"true": true, "yes": true, "wahr": true, "vrai": true,
	"false": false, "no": false, "falsch": false, "faux": false,
}

// setText takes a value from a CSV cell or a JSON string.
func (r *row) setText(c column, written string) error {
	switch {
	case written == "":
		r[c.field].blank = true
	case strings.EqualFold(written, "null") || strings.EqualFold(written, "none"):
		r.setNull(c)
	case c.field.IsFlag():
		return r.setFlagText(c, written)
	case c.field == field.Cell:
		return r.setCellID(written, true)
	case c.isWholeVector():
		v, err := parseVector(written)
		r.setVector(c.field, v)
		return err
	case c.field == tickColumn && mayBeThousands(written):
		return fmt.Errorf("%s is ambiguous; write ticks as plain whole numbers", text.Quote(written))
	default:
		x, err := parseNumber(written)
		r.set(c, x)
		return err
	}
	return nil
}

func (r *row) setFlagText(c column, written string) error {
	if on, isWord := flagWords[strings.ToLower(written)]; isWord {
		r.setFlag(c.field, on)
		return nil
	}
	x, err := parseNumber(written)
	if err != nil {
		return fmt.Errorf("%s is not a flag; it must be true or false, 1 or 0, yes or no, WAHR or FALSCH, or VRAI or FAUX", text.Quote(written))
	}
	r.set(c, x)
	return nil
}

// mayBeThousands is true of 1.000, which is a thousand in some spreadsheets and one in others.
func mayBeThousands(cell string) bool {
	mark := strings.IndexAny(cell, ".,")
	return mark > 0 && len(cell[mark+1:]) == 3 && cell[0] != '0'
}

var notANumber = float32(math.NaN())

// parseNumber takes NaN and infinity too. What is too large for a float32 is infinite.
func parseNumber(written string) (float32, error) {
	const decimalComma = true
	if x, err := text.ParseNumber(written, decimalComma); err == nil {
		return x, nil
	}
	if x, ok := text.NonFinite(strings.TrimSpace(written)); ok {
		return x, nil
	}
	if x, err := strconv.ParseFloat(written, 32); errors.Is(err, strconv.ErrRange) {
		return float32(x), nil
	}
	return 0, errors.New(text.Quote(written) + " is not a number")
}

// plainNumber takes a number that the JSON library has checked.
func plainNumber(written []byte) float32 {
	x, _ := strconv.ParseFloat(string(written), 32) // what is too large is infinite
	return float32(x)
}

const (
	openingBrackets = "[<("
	closingBrackets = "]>)"
)

// parseVector takes three numbers in any brackets, as in <1, 2, 3>, [1. 2. 3.] and Vec3(1,2,3).
func parseVector(written string) (v mgl32.Vec3, err error) {
	malformed := errors.New(text.Quote(written) + " is not a vector; it must be [x, y, z]")
	inside := written
	if start := strings.IndexAny(written, openingBrackets); start >= 0 {
		inside = strings.TrimRight(written[start+1:], closingBrackets)
		typeName := written[:start]
		if len(inside) == len(written[start+1:]) || strings.ContainsAny(typeName, "\n,;") {
			return v, malformed
		}
	}
	// Spaces come first, as with them a comma may be a decimal mark.
	numbers := strings.Fields(strings.ReplaceAll(inside, ";", " "))
	if len(numbers) != len(v) {
		numbers = strings.Split(inside, ",")
	}
	if len(numbers) != len(v) {
		return v, malformed
	}
	for i, number := range numbers {
		if v[i], err = parseNumber(strings.TrimRight(number, ",.")); err != nil {
			return v, malformed
		}
	}
	return v, nil
}
