package worlddef

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/tagged"
	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// Rules say how the values of a plan are spelt in JSON. With full, they leave nothing to be worked out.
func Rules(full bool) []tagged.Rule {
	rules := slices.Concat(valueRules, nameRules, roundRules, recordRules, treeRules(full))
	if full {
		rules = append(rules, tagged.Writes(spellOutModels), tagged.Writes(spellOutRoom))
	}
	return rules
}

var valueRules = []tagged.Rule{
	tagged.Vector(mgl32.Vec3{}, "x", "y", "z"),

	tagged.Vector(quaternion{}, "w", "x", "y", "z"),
	tagged.Reads(func(q quaternion) (mgl32.Quat, error) { return mgl32.Quat{W: q[0], V: mgl32.Vec3(q[1:])}, nil }),
	tagged.Writes(func(q mgl32.Quat) quaternion {
		q = cmp.Or(q, mgl32.QuatIdent())
		return quaternion{q.W, q.X(), q.Y(), q.Z()}
	}),

	tagged.Vector(plane{}, "x", "y", "z", "d"),
	tagged.Reads(func(p plane) (physics.Plane, error) { return physics.Plane{Normal: mgl32.Vec3(p[:3]), D: p[3]}, nil }),
	tagged.Writes(func(p physics.Plane) plane { return plane(append(p.Normal[:], p.D)) }),

	tagged.Vector(bounds{}, "x", "y", "z", "radius"),

	tagged.Reads(readScale),
	tagged.Writes(func(s Scale) float32 { return cmp.Or(float32(s), 1) }),

	tagged.Reads(readWet),
	tagged.Writes(func(wet Wet) int { return slices.Index([]Wet{false, true}, wet) }),
}

// These are lists of four numbers.
type (
	quaternion [4]float32
	plane      [4]float32
	bounds     [4]float32
)

func boundsOf(b physics.Ball) *bounds { return new(bounds(append(b.Centre[:], b.Radius))) }

func (b *bounds) ball() physics.Ball { return physics.Ball{Centre: mgl32.Vec3(b[:3]), Radius: b[3]} }

// readScale refuses a 0, which would be taken for no scale.
func readScale(scale float32) (Scale, error) {
	if scale <= 0 {
		return 0, fmt.Errorf("%v is out of range; it must be above 0", scale)
	}
	return Scale(scale), nil
}

// readWet takes 0 and 1, which keep a grid's columns straight, and also true and false.
func readWet(written jsontext.Value) (Wet, error) {
	switch string(written) {
	case "1", "1.0", "true":
		return true, nil
	case "0", "0.0", "false":
		return false, nil
	}
	return false, fmt.Errorf("%s is not allowed; it must be 1 for wet or 0 for dry", text.OneLine(text.Clip(string(written), 40)))
}

// nameRules are for the numbers that are written as text. In a plan, a plain uint16 is a room's
// number, and a uint32 is a model's id.
var nameRules = []tagged.Rule{
	tagged.Reads(location.ParseCell),
	tagged.Writes(physics.CellID.String),

	tagged.Reads(func(word string) (LandblockID, error) {
		id, err := location.ParseLandblock(word)
		return LandblockID(id), err
	}),
	tagged.Writes(func(id LandblockID) string { return shortID(uint16(id)) }),

	tagged.Reads(readRoomNumber),
	tagged.Writes(shortID),

	tagged.Reads(readDestination),
	tagged.Writes(writeDestination),

	tagged.Reads(readModelID),
	tagged.Writes(ModelName),

	tagged.Reads(func(word string) (Side, error) {
		side, err := text.Choose("side", word, sides)
		return Side(side), err
	}),
	tagged.Writes(func(side Side) string { return sides[side] }),
}

func shortID(id uint16) string { return fmt.Sprintf("0x%04X", id) }

func readRoomNumber(word string) (uint16, error) {
	number, err := location.ParseLandblock(word) // it is spelt alike
	if id := location.CellIn(0, number); err != nil || !id.IsRoom() || location.CheckCell(id) != nil {
		return 0, fmt.Errorf(`%s is not a room's number; it must be "0x0100" to "0xFFFD"`, text.Quote(word))
	}
	return number, nil
}

const outside = "outside"

func readDestination(word string) (Destination, error) {
	if strings.EqualFold(word, outside) {
		return physics.Outside, nil
	}
	number, err := readRoomNumber(word)
	return Destination(number), err
}

func writeDestination(to Destination) string {
	if to == physics.Outside {
		return outside
	}
	return shortID(uint16(to))
}

func readModelID(word string) (uint32, error) {
	id := ModelID(strings.ToLower(word))
	if id == 0 {
		return 0, fmt.Errorf(`%s is not the id of a model, such as "0x02000123"`, text.Quote(word))
	}
	return id, nil
}
