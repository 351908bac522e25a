package recording

import (
	"bytes"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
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

// HeadSize is how many bytes Is needs.
const HeadSize = 1 << 16

// Is reports whether a file that starts with head is a recording, and not a fixture or a link.
func Is(head []byte) bool {
	head = text.Unfence(text.Decode(head[:min(len(head), HeadSize)]))
	if start := bytes.IndexByte(head, '{'); start >= 0 {
		return kindOf(head[start:]) >= traceKind
	}
	// What is left may be CSV; the importer has the best message if its header is wrong.
	return bytes.ContainsAny(head, ",;\t") && !link.Is(string(head))
}
