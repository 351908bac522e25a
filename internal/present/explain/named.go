package explain

import (
	"slices"
	"strings"

	"slopelab/internal/base/event"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// Named is a surface or a shape that a sentence names. The scene labels it with the same words.
type Named struct {
	Label string
	Step  event.Event // that met it, on this tick or an earlier one
	// IsUnderfoot is true of the tick's contact plane. No step need have met that.
	IsUnderfoot bool
}

// telling is a tick that is being put into words.
type telling struct {
	run.Tick
	named []Named
}

// name notes that the sentence calls what a step met by these words, and returns them.
func (t *telling) name(step *event.Event, words string) string {
	t.note(Named{Label: labelFor(words), Step: *step})
	return words
}

// nameUnderfoot is name for the contact plane.
func (t *telling) nameUnderfoot(words string) string {
	t.note(Named{Label: labelFor(words), IsUnderfoot: true})
	return words
}

func (t *telling) note(n Named) {
	if !slices.ContainsFunc(t.named, func(other Named) bool { return other.Label == n.Label }) {
		t.named = append(t.named, n)
	}
}

func labelFor(words string) string {
	label := quantity.Words(words).Plain()
	for _, article := range []string{"the ", "a ", "an "} {
		label = strings.TrimPrefix(label, article)
	}
	return label
}
