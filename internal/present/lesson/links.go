package lesson

import (
	"fmt"
	"slices"

	"slopelab/internal/present/link"
)

// Resolve checks a link's place in the lessons, and gives a short link the fixture and view of its
// step. With asking, a question that the link does not answer is asked.
func Resolve(l *link.Link, asking bool) error {
	place := l.View.Lesson
	if place == nil {
		return nil
	}
	step, err := Find(place.Lesson, place.Step)
	if err != nil {
		return err
	}
	if place.Answer != 0 && (step.Ask == nil || place.Answer < 0 || place.Answer > len(step.Ask.Options)) {
		return fmt.Errorf("step %d of lesson %d has no answer %d", place.Step, place.Lesson, place.Answer)
	}
	if l.Fixture != nil {
		return nil
	}
	if l.Fixture, err = step.Fixture(); err != nil {
		return err
	}
	l.View, err = step.View(asking && place.Answer == 0)
	l.View.Lesson = place
	return err
}

// IsUntouched reports whether a fixture and a view are what their lesson's short link opens.
func IsUntouched(encoded link.Encoded, view link.View) bool {
	if view.Lesson == nil {
		return false
	}
	short := &link.Link{View: link.View{Lesson: view.Lesson}}
	if Resolve(short, true) != nil {
		return false
	}
	return slices.Equal(short.View.Parameters(), view.Parameters()) && link.Encode(short.Fixture) == encoded
}
