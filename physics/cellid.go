package physics

import "fmt"

// CellID is 0xXXYYcccc: a landblock, then 8·i + j + 1 for its land cell (i, j), or the number of a
// room. Zero is no cell.
type CellID uint32

// Landblock is the id's high half.
func (id CellID) Landblock() uint16 { return uint16(id >> 16) }

// IsRoom is false for a land cell.
func (id CellID) IsRoom() bool { return uint16(id) >= FirstRoom }

func (id CellID) String() string { return fmt.Sprintf("0x%08X", uint32(id)) }

func cellID(landblock, number uint16) CellID { return CellID(landblock)<<16 | CellID(number) }
