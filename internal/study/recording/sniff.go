package recording

import (
	"bytes"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

type kind int

const (
	unknownKind kind = iota
	fixtureKind
	traceKind
	captureKind
)

var kindOfKey = map[string]kind{
	"ticks": fixtureKind, "body": fixtureKind, "terrain": fixtureKind, "polygons": fixtureKind, "inputs": fixtureKind, "shape": fixtureKind,
	"tick": traceKind, "position": traceKind, "pos": traceKind, "x": traceKind, "positionx": traceKind,
	"result": captureKind, "bodybefore": captureKind, "timestampms": captureKind,
}

// kindOf goes by the keys of the first JSON object.
func kindOf(json []byte) (found kind) {
	var r loosejson.Reader
	r.Reset(bytes.TrimLeft(loosejson.Tidy(json), "[ \n"))
	r.Members(func(key string) {
		// A fixture with a stray "tick" is still a fixture.
		if k := kindOfKey[text.Fold(key)]; k == fixtureKind || k > found && found != fixtureKind {
			found = k
		}
		r.Skip()
	})
	return found
}

// HeadSize is how many bytes Sniff needs.
const HeadSize = 1 << 16

// Format is what a file's first bytes look like.
type Format int

// The formats. Anything with separators may be a Table: the importer has the best message if its
// header is wrong.
const (
	NoRecording Format = iota
	JSONLines
	Table
)

// Sniff takes the start of a file as UTF-8.
func Sniff(head []byte) Format {
	start := bytes.IndexByte(head, '{')
	switch {
	case start >= 0 && kindOf(head[start:]) >= traceKind:
		return JSONLines
	case start < 0 && bytes.ContainsAny(head, ",;\t"):
		return Table
	}
	return NoRecording
}

// HasRecord reports whether a good record can be read from the start of a file.
func HasRecord(head []byte) bool {
	var im Importer
	// An error counts only if it comes before the first record, and then there is none.
	if _, err := im.Write(head); err == nil {
		_, _ = im.Close()
	}
	return im.trace.trace.Run != nil && len(im.trace.trace.Frames) > 0 || len(im.capture.capture.Tracks) > 0
}
