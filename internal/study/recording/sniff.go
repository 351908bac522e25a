package recording

import (
	"bytes"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

type kind int

// A later kind outranks an earlier one: a capture has a "tick" too, and a fixture with a stray one
// is still a fixture.
const (
	unknownKind kind = iota
	traceKind
	captureKind
	fixtureKind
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
		found = max(found, kindOfKey[text.Fold(key)])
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
	if start < 0 {
		if bytes.ContainsAny(head, ",;\t") {
			return Table
		}
		return NoRecording
	}
	switch kindOf(head[start:]) {
	case traceKind, captureKind:
		return JSONLines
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
	t, _ := im.trace.finish()
	return t != nil && len(t.Frames) > 0 || im.capture.finish() != nil
}

// HasHeader reports whether some line at the start of a file is the header of a CSV trace.
func HasHeader(head []byte) bool {
	for line := range bytes.Lines(head) {
		if t, _ := newTable(bytes.TrimSpace(line), &traceBuilder{}); t != nil {
			return true
		}
	}
	return false
}
