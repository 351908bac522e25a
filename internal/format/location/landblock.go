package location

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

// ParseLandblock reads an id such as "0xA9B4".
func ParseLandblock(s string) (uint16, error) {
	digits, prefixed := strings.CutPrefix(strings.ToLower(strings.TrimSpace(s)), "0x")
	id, err := strconv.ParseUint(digits, 16, 16)
	if err != nil || !prefixed && len(digits) != 4 {
		return 0, fmt.Errorf(`%s is not a landblock; it must be "0x0000" to "0xFFFF"`, text.Quote(s))
	}
	return uint16(id), nil
}

// Corner is the south-west corner of a landblock, counted from that of another.
func Corner(landblock, origin uint16) mgl32.Vec3 {
	east := int(landblock>>8) - int(origin>>8)
	north := int(landblock&0xFF) - int(origin&0xFF)
	return mgl32.Vec3{float32(east * BlockSize), float32(north * BlockSize), 0}
}

// CellIn is the id of a landblock's land cell or room.
func CellIn(landblock, number uint16) physics.CellID {
	return physics.CellID(landblock)<<16 | physics.CellID(number)
}

// LandCell is the id of the cell that is i squares east and j north of a landblock's corner.
func LandCell(landblock uint16, i, j int) physics.CellID { return CellIn(landblock, uint16(8*i+j+1)) }

// LandblockUnder is for a position that counts from the corner of the landblock origin.
func LandblockUnder(p mgl32.Vec3, origin uint16) uint16 {
	east := int(math.Floor(float64(p[0]) / BlockSize))
	north := int(math.Floor(float64(p[1]) / BlockSize))
	return uint16(uint8(int(origin>>8)+east))<<8 | uint16(uint8(int(origin)+north))
}
