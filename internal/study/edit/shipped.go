package edit

import (
	"slices"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/format/location"
	"slopelab/internal/study/spawn"
)

// Which titles and notes came with slopelab, and were not written by the user.

// lessonNames are those that steps give their fixtures. The lessons import this package, so a test
// there keeps the list whole.
var lessonNames = []string{
	"Walking down a slope", "Running at a face", "Running into a slope", "Gliding along a face",
	"A fast glide", "Gliding with long ticks", "One high step", "At a ledge",
	"Off a ledge", "A wide tree at a border", "A scaled tree at a border",
}

// isShippedName also knows a name after StartFrom has added to it.
func isShippedName(title string) bool {
	parts := strings.Split(title, ", from tick ")
	for _, tick := range parts[1:] {
		if _, err := strconv.Atoi(tick); err != nil {
			return false
		}
	}
	name := parts[0]
	l, err := location.Find(name)
	isLocation := err == nil && name == location.Name(l.Cell, l.Position)
	return isLocation || slices.Contains(lessonNames, name) ||
		slices.ContainsFunc(fixture.Presets(), func(p fixture.Preset) bool { return name == p.Name || name == p.Title }) ||
		slices.ContainsFunc(spawn.Starts, func(s spawn.Start) bool { return name == s.FixtureName() })
}

func isShippedNote(note string) bool {
	return slices.ContainsFunc(examples, func(e Example) bool { return note == e.note }) ||
		slices.ContainsFunc(spawn.Starts, func(s spawn.Start) bool { return note == s.Note })
}
