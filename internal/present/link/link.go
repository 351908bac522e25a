// Package link writes and reads the fragment of a slopelab link.
//
// A generated fragment is v=1.CHECKSUM, then the view, then the fixture. The checksum covers the
// fixture, which comes last: a link that is cut anywhere fails it, while one whose tick was edited
// by hand still opens.
package link

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

const (
	version = 1
	// MaxLength is the longest link that browsers, issue trackers and chat apps all take.
	MaxLength = 2000
)

var errDamaged = errors.New("this link is damaged: it was cut short or changed on the way. Ask for it again, or for the fixture file")

// Link is what a link holds. The short link to a lesson has no fixture.
type Link struct {
	Fixture  *fixture.Fixture
	Hash     string // of the trace, when the link was made
	View     View
	Warnings []string
}

// Encoded is a fixture's part of a link, which is slow to make and seldom changes.
type Encoded struct {
	rules, quirks, source string
}

// Encode names a preset if f is one, under whatever rules, and otherwise packs all of f.
func Encode(f *fixture.Fixture) Encoded {
	plain := *f
	plain.Rules, plain.Quirks = fixture.New().Rules, 0
	e := Encoded{quirks: strings.Join(f.Quirks.Names(), ",")}
	if f.Rules != plain.Rules {
		e.rules = f.Rules
	}
	if preset, found := PresetOf(f); found {
		e.source = "preset=" + preset.Name
	} else {
		e.source = "f=" + pack(plain.JSON())
	}
	return e
}

// PresetOf finds the preset that f is, rules aside.
func PresetOf(f *fixture.Fixture) (fixture.Preset, bool) {
	for _, preset := range fixture.Presets() {
		if preset.Name != f.Name {
			continue
		}
		if original, err := fixture.Load(preset.Name); err == nil {
			original.Rules, original.Quirks = f.Rules, f.Quirks
			if bytes.Equal(original.JSON(), f.JSON()) {
				return preset, true
			}
		}
	}
	return fixture.Preset{}, false
}

// Fragment is the part of the link from the # on. It ends in a letter or digit.
func (e Encoded) Fragment(view View, hash string) string {
	parameters := []string{fmt.Sprintf("v=%d.%s", version, checksum(e.source))}
	parameters = append(parameters, view.Parameters()...)
	if e.rules != "" {
		parameters = append(parameters, "rules="+e.rules)
	}
	if e.quirks != "" {
		parameters = append(parameters, "quirks="+e.quirks)
	}
	if hash != "" {
		parameters = append(parameters, "hash="+hash)
	}
	return "#" + strings.Join(append(parameters, e.source), "&")
}

func checksum(source string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(source))) }

var keys = append([]string{"v", "preset", "f", "rules", "quirks", "hash", "lesson"}, viewKeys...)

// Parse reads a link from any host, or its fragment alone, and ignores the message around it. A view
// parameter that is wrong only gives a warning.
func Parse(s string) (*Link, error) {
	if len(s) > 2*fixture.MaxSize {
		return nil, errors.New("this link is longer than any fixture within the limit of 8 MiB")
	}
	fragment, found := fragmentOf(s)
	if !found {
		return nil, errors.New("this link holds no fixture: it was cut short, or is not a slopelab link. The part after # is missing or damaged")
	}
	l, given := &Link{View: NewView()}, map[string]string{}
	for parameter := range strings.SplitSeq(fragment, "&") {
		key, value, _ := strings.Cut(parameter, "=")
		if len(l.Warnings) == len(keys) {
			return nil, errDamaged
		}
		if i, err := text.Choose("link parameter", key, keys); err != nil {
			l.Warnings = append(l.Warnings, err.Error())
		} else {
			given[keys[i]] = value
		}
	}
	// A generated link may have been cut in the middle of "lessonStep".
	lesson, isLesson := given["lesson"]
	if isLesson && (lesson != "" || given["v"] == "") {
		return l, l.readLesson(given)
	}
	if err := l.readFixture(given); err != nil {
		return nil, err
	}
	l.readView(given)
	return l, nil
}

func (l *Link) readLesson(given map[string]string) error {
	var numbers []int
	for _, s := range []string{given["lesson"], cmp.Or(given["step"], "1"), cmp.Or(given["answer"], "0")} {
		n, err := strconv.Atoi(s)
		if err != nil {
			return fmt.Errorf("this link is damaged: %s is not the number of a lesson, step or answer", text.Quote(s))
		}
		numbers = append(numbers, n)
	}
	l.View.Lesson = &Place{Lesson: numbers[0], Step: numbers[1], Answer: numbers[2]}
	return nil
}

func (l *Link) readFixture(given map[string]string) (err error) {
	preset, named := given["preset"]
	payload, packed := given["f"]
	source := "preset=" + preset
	if packed {
		source = "f=" + payload
	}
	stamp, stamped := given["v"]
	number, sum, _ := strings.Cut(stamp, ".")
	if n, _ := strconv.Atoi(number); n > version {
		return fmt.Errorf("this link has format version %d and needs a newer slopelab; this one reads version %d", n, version)
	}
	if named == packed || (stamped || packed) && (number != strconv.Itoa(version) || sum != checksum(source)) {
		return errDamaged
	}
	if named {
		l.Fixture, err = fixture.Load(preset)
	} else {
		var json []byte
		if json, err = unpack(payload); err == nil {
			l.Fixture, err = fixture.Parse(json)
		}
	}
	if err != nil {
		return err
	}
	if rules, found := given["rules"]; found {
		set, err := fixture.ParseRules(rules)
		if err != nil {
			return err
		}
		l.Fixture.Rules = set.Name
	}
	quirks, err := fixture.ParseQuirks(strings.FieldsFunc(given["quirks"], func(r rune) bool { return r == ',' })...)
	l.Fixture.Quirks |= quirks
	l.Hash = given["hash"]
	return err
}

func (l *Link) readView(given map[string]string) {
	// A link written by hand need not name the tab that shows what it selects.
	if given["step"] != "" {
		l.View.Tab = "steps"
	} else if given["map"] != "" {
		l.View.Tab = "map"
	}
	for _, key := range viewKeys {
		if value, found := given[key]; found {
			if err := l.View.Set(key, value); err != nil {
				l.Warnings = append(l.Warnings, "part of the link was ignored: "+err.Error())
			}
		}
	}
}

// HashWarning is empty unless the link's trace differs from the one computed now.
func HashWarning(linked, computed string) string {
	if linked == "" || linked == computed {
		return ""
	}
	return fmt.Sprintf("this link was made for the trace %s, but this slopelab computes %s: the sender saw something else", text.Quote(linked), text.Quote(computed))
}
