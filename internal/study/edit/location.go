package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/shape"
	"slopelab/internal/base/text"
)

// location is a place in the game: a cell, and a position in that cell's landblock.
type location struct {
	landblock uint16
	indoors   bool
	position  mgl32.Vec3
}

// parseLocation reads "0xA9B40019 [84.0 7.1 94.005] 1 0 0 0", with anything before it.
func parseLocation(pasted string) (location, error) {
	const firstIndoorCell = 0x100
	_, rest, _ := strings.Cut(strings.ToLower(pasted), "0x")
	words := strings.FieldsFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]();", r) })
	words = slices.DeleteFunc(words, func(word string) bool { return word == "," })
	bad := fmt.Errorf("%s is not a location; it must be like 0xA9B40019 [84.0 7.1 94.005] 1 0 0 0", text.Quote(pasted))
	if len(words) < 4 {
		return location{}, bad
	}
	id := strings.TrimRight(words[0], ",:")
	cell, err := strconv.ParseUint(id, 16, 32)
	if err != nil || len(id) < 5 {
		return location{}, bad
	}
	place := location{landblock: uint16(cell >> 16), indoors: uint16(cell) >= firstIndoorCell}
	for axis, word := range words[1:4] {
		place.position[axis], err = text.ParseNumber(strings.TrimSuffix(word, ","), true)
		if err != nil {
			return location{}, fmt.Errorf("location: %w", err)
		}
	}
	return place, nil
}

// setLocation makes ground only for a fixture that has none of its own.
func setLocation(f *fixture.Fixture, pasted string) (notice string, err error) {
	place, err := parseLocation(pasted)
	if err != nil {
		return "", err
	}
	f.Body.Position = place.position
	f.Terrain.Landblock = place.landblock
	var aboutGround string
	if f.Shape == nil && f.Terrain.Heights == nil && len(f.Polygons) == 0 {
		aboutGround = levelUnderFoot(f)
	} else {
		aboutGround = meetOwnGround(f)
	}
	notice = fmt.Sprintf("The start is now %s in landblock 0x%04X. %s", text.Vector(f.Body.Position, 3), place.landblock, aboutGround)
	if place.indoors {
		notice += " That cell is indoors, which is not modelled."
	}
	return notice, nil
}

func levelUnderFoot(f *fixture.Fixture) (notice string) {
	height := millimetres(f.Body.LowestPoint(f.Body.Position)[2])
	f.Terrain.Heights = shape.Level(height)
	return fmt.Sprintf("No heights were given, so the ground is levelled under the foot, at z = %s.", text.Short(height, 3))
}

// meetOwnGround puts a body that stands, or that would be buried, on the fixture's ground.
func meetOwnGround(f *fixture.Fixture) (notice string) {
	s := surveyOf(f)
	if s == nil {
		return "" // the edit is about to be refused
	}
	b := &f.Body
	given := b.Position[2]
	stands := b.Grounded || b.ContactPlane != nil
	if !stands && s.clearance >= -sameDepth {
		return fmt.Sprintf("The fixture's own ground is kept, and the body starts %s above it.", text.Length(max(s.clearance, 0)))
	}
	b.Position[2] = millimetres(s.nearest(b.Position))
	if b.Position[2] == millimetres(given) {
		return "The fixture's own ground is kept, and the body starts on it."
	}
	return fmt.Sprintf("The fixture's own ground is kept, so the body starts on it and not at z = %s.", text.Short(given, 3))
}
