// Package link writes and reads the fragment of a slopelab link.
//
// A generated fragment is v=VERSION.CHECKSUM, then the view, then the fixture. The checksum covers the
// fixture, which comes last: a link that is cut anywhere fails it, while one whose tick was edited
// by hand still opens.
package link

import (
	"errors"
	"fmt"
	"hash/crc32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

const (
	// newestVersion is that of a link which packs a fixture of version 2. Any other has version 1.
	newestVersion = 2
	// MaxLength is the longest link that browsers, issue trackers and chat apps all take.
	MaxLength = 2000
	// LongestSure is well short of where an issue thread stops making links of addresses. That limit is not known.
	LongestSure = 4000
	// LongestOffered is the longest that is worth sending at all. Web servers and mail cut longer ones.
	LongestOffered = 8000
)

var errDamaged = errors.New("this link is damaged: it was cut short or changed on the way. Ask for it again, or for the fixture file")

// Link is what a link holds. The short link to a lesson has no fixture.
type Link struct {
	Fixture  *fixture.Fixture
	Hash     string // of the trace, when the link was made
	View     View
	Warnings []string
}

func checksum(source string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(source))) }

// HashWarning is empty unless the link's trace differs from the one computed now.
func HashWarning(linked, computed string) string {
	if linked == "" || linked == computed {
		return ""
	}
	return fmt.Sprintf("this link was made for the trace %s, but this slopelab computes %s: the sender saw something else", text.Quote(linked), text.Quote(computed))
}
