package edit

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"slopelab/fixture"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

func setHeights(f *fixture.Fixture, block string, northUp bool) (notice string, err error) {
	rows, err := ParseHeights([]byte(block))
	if err != nil {
		return "", err
	}
	baked := bake(f)
	if northUp {
		f.Terrain.Heights = fromNorthUp(rows)
		return sentences("The first row is the north edge, and each row runs from west to east.", baked), nil
	}
	f.Terrain.Heights = rows
	return sentences("The first row is the west edge, and each row runs from south to north.", baked), nil
}

// fromNorthUp turns the rows of a map into a terrain's columns.
func fromNorthUp(rows [][]float32) [][]float32 {
	columns := make([][]float32, len(rows[0]))
	for _, row := range slices.Backward(rows) {
		for i, height := range row {
			columns[i] = append(columns[i], height)
		}
	}
	return columns
}

func isSide(n int) bool { return n == 9 || n == 17 }

// ParseHeights reads a block of heights from a spreadsheet, or from an array in JSON or source code.
func ParseHeights(data []byte) ([][]float32, error) {
	if len(data) > 1<<16 {
		return nil, errors.New("heights: the text is over 64 KiB, far more than 17 × 17 numbers")
	}
	data = text.Unfence(text.Decode(data))
	rows := bracketed(data)
	if rows == nil {
		rows = tabular(data)
	}
	if len(rows) == 1 {
		rows = squared(rows[0])
	}
	if !isSide(len(rows)) {
		return nil, fmt.Errorf("heights: found %s of numbers, but there must be 9 or 17; leave out row and column labels", text.Count(len(rows), "row"))
	}
	heights := make([][]float32, len(rows))
	for i, row := range rows {
		if !isSide(len(row)) || len(row) != len(rows[0]) {
			return nil, fmt.Errorf("heights: row %d has %s, but all rows must have 9, or all 17; decimal commas need semicolons or tabs between values", i+1, text.Count(len(row), "value"))
		}
		for j, cell := range row {
			height, err := text.ParseNumber(cell, true)
			if err != nil {
				return nil, fmt.Errorf("heights: row %d, column %d: %w", i+1, j+1, err)
			}
			heights[i] = append(heights[i], height)
		}
	}
	return heights, nil
}

// squared breaks a flat list into rows, if it has a terrain's number of heights.
func squared(cells []string) [][]string {
	for _, side := range []int{9, 17} {
		if len(cells) == side*side {
			return slices.Collect(slices.Chunk(cells, side))
		}
	}
	return [][]string{cells}
}

// leastRow is the fewest numbers that are taken for a row of heights, and not for a title or a size.
const leastRow = 4

// bracketed is the innermost bracketed lists, but for short ones such as the [9, 9] of a type.
func bracketed(data []byte) (rows [][]string) {
	data = loosejson.Tidy(data)
	start := -1
	for i, c := range data {
		if c == '[' || c == '{' {
			start = i + 1
		} else if (c == ']' || c == '}') && start >= 0 {
			cells := strings.FieldsFunc(string(data[start:i]), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
			if len(cells) >= leastRow {
				rows = append(rows, cells)
			}
			start = -1
		}
	}
	return rows
}

// tabular takes a row from each line, after any title or header.
func tabular(data []byte) (rows [][]string) {
	for _, raw := range bytes.FieldsFunc(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ := strings.Cut(string(raw), "//")
		cells := splitRow(strings.Trim(line, " \t,;"))
		numbers := 0
		for i, cell := range cells {
			cells[i] = strings.Trim(cell, ` ",`)
			if _, err := text.ParseNumber(cells[i], true); err == nil {
				numbers++
			}
		}
		if numbers >= leastRow || numbers > 0 && len(rows) > 0 {
			rows = append(rows, cells)
		}
	}
	return rows
}

func splitRow(line string) []string {
	for _, separator := range []string{"\t", ";", `","`} {
		if strings.Contains(line, separator) {
			return strings.Split(line, separator)
		}
	}
	words := strings.Fields(line)
	if isSide(len(words)) || !strings.Contains(line, ",") {
		return words
	}
	return strings.Split(line, ",")
}
