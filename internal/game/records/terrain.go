package records

// Terrain is a landblock's ground. Its arrays are by corner: [i][j] is i cells east and j north.
type Terrain struct {
	HasContents bool
	Ground      [9][9]Ground
	HeightCodes [9][9]uint8 // they index the region's heights
}

// Ground says what covers a corner.
type Ground uint16

const (
	firstWetType = 16
	lastWetType  = 20
)

// Road reports whether a road runs through the corner.
func (g Ground) Road() bool { return g&3 != 0 }

// Wet reports whether the corner is water.
func (g Ground) Wet() bool { return g.groundType() >= firstWetType && g.groundType() <= lastWetType }

func (g Ground) groundType() int  { return int(g >> 2 & 0x1F) }
func (g Ground) scenerySlot() int { return int(g >> 11) }

func readTerrain(r *reader) *Terrain {
	t := &Terrain{HasContents: r.u32() != 0}
	for i := range 9 {
		for j := range 9 {
			t.Ground[i][j] = Ground(r.u16())
		}
	}
	for i := range 9 {
		for j := range 9 {
			t.HeightCodes[i][j] = r.u8()
		}
	}
	return t
}
