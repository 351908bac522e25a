// Package source opens whatever names a fixture: its JSON, a link or a preset's name.
package source

import (
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/study/recording"
)

// Open reads the contents of a file, a paste or an argument. With asking, a link to a lesson opens
// on its question.
func Open(data []byte, asking bool) (l *link.Link, err error) {
	l = &link.Link{View: link.NewView()}
	content := strings.TrimSpace(string(text.Decode(data)))
	switch {
	case link.Is(content):
		if l, err = link.Parse(content); err == nil {
			err = lesson.Resolve(l, asking)
		}
	case content != "" && len(content) < 64 && !strings.ContainsAny(content, "{[\"\n"):
		l.Fixture, err = fixture.Load(content)
	default:
		l.Fixture, err = fixture.Parse(data)
	}
	if err != nil {
		return nil, err
	}
	return l, nil
}

// KeyTick is where to open a fixture when no tick is given: a preset's key tick, or the start.
func KeyTick(f *fixture.Fixture) int {
	preset, _ := link.PresetOf(f)
	return preset.KeyTick
}

// IsRecording reports whether a file that starts with head is a recording, and not a fixture or a link.
func IsRecording(head []byte) bool {
	head = text.Decode(head[:min(len(head), recording.HeadSize)])
	if recording.Sniff(text.Unfence(head)) == recording.NoRecording {
		return false
	}
	// A message with a link has commas too, and a recording may quote a link in its title.
	return !link.Is(string(head)) || recording.HasRecord(head)
}
