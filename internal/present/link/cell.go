package link

import (
	"fmt"
	"strings"

	"slopelab/internal/base/text"
	"slopelab/internal/study/outcomemap"
)

// undoVersion names the dictionary that a MapCell is packed with.
const undoVersion = 1

// MapCell is an [outcomemap.Choice] as a link holds it.
type MapCell struct {
	Column int    `json:"column"`
	Row    int    `json:"row"`
	Undo   string `json:"undo"` // packed as a fixture is
}

// MapCellOf packs a choice.
func MapCellOf(choice outcomemap.Choice) *MapCell {
	return &MapCell{Column: choice.Column, Row: choice.Row, Undo: pack(choice.Undo, undoVersion)}
}

// Choice is nil if there is no cell, or it is damaged.
func (c *MapCell) Choice() *outcomemap.Choice {
	if c == nil {
		return nil
	}
	undo, err := unpack(c.Undo, undoVersion)
	if err != nil {
		return nil
	}
	return &outcomemap.Choice{Column: c.Column, Row: c.Row, Undo: undo}
}

func (c *MapCell) String() string { return fmt.Sprintf("%d,%d,%s", c.Column, c.Row, c.Undo) }

func readMapCell(value string) (*MapCell, error) {
	if parts := strings.Split(value, ","); len(parts) == 3 {
		column, row, err := readPair("mapCell", parts[0]+","+parts[1])
		cell := &MapCell{Column: column, Row: row, Undo: parts[2]}
		if err == nil && cell.Choice() != nil {
			return cell, nil
		}
	}
	return nil, fmt.Errorf("mapCell %s is not as the page writes it when a cell is chosen", text.Quote(value))
}
