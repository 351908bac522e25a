package source

import (
	"bytes"
	"errors"

	"slopelab/internal/base/text"
	"slopelab/internal/format/location"
	"slopelab/internal/present/link"
	"slopelab/internal/study/recording"
)

// IsLocation is true of a location, even one with a fault. It is false of a link, a fixture or a
// recording that mentions one.
func IsLocation(data []byte) bool {
	head := text.Decode(data[:min(len(data), recording.HeadSize)])
	if hasJSONObject(head) || link.HoldsFixture(string(head)) {
		return false
	}
	_, err := location.Find(string(head))
	return !errors.Is(err, location.ErrNone) && !recording.Is(head)
}

// hasJSONObject goes by a brace before a quote or a comment, so that a broken fixture counts too.
func hasJSONObject(head []byte) bool {
	_, inside, _ := bytes.Cut(head, []byte("{"))
	inside = bytes.TrimSpace(inside)
	return bytes.HasPrefix(inside, []byte(`"`)) || bytes.HasPrefix(inside, []byte("/"))
}
