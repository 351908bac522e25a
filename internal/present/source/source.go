// Package source opens whatever names a fixture: its JSON, a link or a preset's name.
package source

import (
	"bytes"
	"errors"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/study/dump"
	"slopelab/internal/study/recording"
)

// Open reads the contents of a file, a paste or an argument. With asking, a link to a lesson opens
// on its question. A location needs the game's files, so ask IsLocation first.
func Open(data []byte, asking bool) (*link.Link, error) {
	content := strings.TrimSpace(string(text.Decode(data)))
	if link.Is(content) {
		return openLink(content, asking)
	}
	if dump.Is(data) {
		return nil, errors.New("this is OpenAC's dump of a mesh or a room, not a fixture; drop it on the page to add it to one as an object")
	}
	var f *fixture.Fixture
	var err error
	if isName(content) {
		f, err = fixture.Load(content)
	} else {
		f, err = fixture.Parse(data)
	}
	if err != nil {
		return nil, err
	}
	return link.Of(f)
}

func openLink(message string, asking bool) (*link.Link, error) {
	l, err := link.Parse(message)
	if err != nil {
		return nil, err
	}
	if err := lesson.Resolve(l, asking); err != nil {
		return nil, err
	}
	return l, nil
}

func isName(s string) bool {
	const longest = 63
	return s != "" && len(s) <= longest && !strings.ContainsAny(s, "{[\"\n")
}

// KeyTick is where to open a fixture when no tick is given: a preset's key tick, or the start.
func KeyTick(f *fixture.Fixture) int {
	preset, _ := link.PresetOf(f)
	return preset.KeyTick
}

// IsRecording reports whether a file that starts with head is for the importer. That also gets a table
// or a log that is nothing else, as it has the best words for what is missing.
func IsRecording(head []byte) bool {
	head = head[:min(len(head), recording.HeadSize)]
	if recording.Is(head) {
		return true
	}
	content := text.Decode(head)
	return bytes.ContainsAny(content, ",;\t") && !mayBeFixture(content) && !link.Is(string(content)) && !IsLocation(head)
}

func mayBeFixture(content []byte) bool {
	code := loosejson.TrimBlanks(text.Unfence(content))
	return bytes.HasPrefix(code, []byte("{")) || bytes.Contains(bytes.ToLower(code), []byte(`"ticks"`))
}
