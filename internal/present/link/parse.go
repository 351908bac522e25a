package link

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

var keys = append([]string{"v", "preset", "f", "rules", "quirks", "hash", "lesson"}, viewKeys...)

// cosmeticKeys change only how a moment looks, so a bad value of one need not keep a link shut.
var cosmeticKeys = []string{"view", "frame", "camera", "hide", "plain", "tab", "object"}

// Of is a fixture that came without a link, with the view that it carries itself.
func Of(f *fixture.Fixture) (*Link, error) {
	l := &Link{Fixture: f, View: NewView()}
	given, err := l.readParameters(f.View, viewKeys)
	if err == nil {
		err = l.readView(given)
	}
	if err != nil {
		return nil, fmt.Errorf("view: %w", err)
	}
	f.View = "" // or it would outlast the moment
	return l, nil
}

// Parse reads a link from any host, or its fragment alone, and ignores the message around it.
func Parse(s string) (*Link, error) {
	if len(s) > 2*fixture.MaxSize {
		return nil, errors.New("this link is longer than any fixture within the limit of 8 MiB")
	}
	fragment := fragmentOf(s)
	if fragment == "" {
		return nil, errors.New("this link holds no fixture: it was cut short, or is not a slopelab link. The part after # is missing or damaged")
	}
	return parseFragment(fragment)
}

func parseFragment(fragment string) (*Link, error) {
	l := &Link{View: NewView()}
	given, err := l.readParameters(fragment, keys)
	if err != nil {
		return nil, err
	}
	// A generated link may have been cut in the middle of "lessonStep".
	lesson, isLesson := given["lesson"]
	if isLesson && (lesson != "" || given["v"] == "") {
		return l, l.readLesson(given)
	}
	if err := l.readFixture(given); err != nil {
		return nil, err
	}
	return l, l.readView(given)
}

// readParameters gives the values by their keys' known spellings. A misspelt key is an error, as the link
// would show something else than was meant. One that is cosmetic, or plainly another program's, only warns.
func (l *Link) readParameters(fragment string, known []string) (map[string]string, error) {
	given := map[string]string{}
	for parameter := range strings.FieldsFuncSeq(fragment, func(r rune) bool { return r == '&' }) {
		key, value, hasValue := strings.Cut(parameter, "=")
		i, err := text.Choose("link parameter", key, known)
		meant := meantKey(key)
		switch {
		case isTracker(key):
		case err == nil && hasValue && cmp.Or(given[known[i]], value) != value:
			return nil, fmt.Errorf("this link gives %s twice, as %s and as %s", known[i], text.Quote(given[known[i]]), text.Quote(value))
		case err == nil:
			given[known[i]] = value
		case hasValue && meant != "" && !slices.Contains(cosmeticKeys, meant):
			return nil, err
		case len(l.Warnings) == len(keys):
			return nil, errDamaged // so many are no slip of the hand
		default:
			l.Warnings = append(l.Warnings, err.Error())
		}
	}
	return given, nil
}

func isTracker(key string) bool {
	return strings.HasPrefix(key, "utm_") || slices.Contains([]string{"fbclid", "gclid", "mc_cid", "mc_eid"}, key)
}

// meantKey is the known key that a key is a slip or two from, or that it begins with. It may be empty.
func meantKey(key string) string {
	const shortest = 3 // letters of a known key that can be recognised
	if nearest, edits := text.Nearest(key, keys); len(nearest) >= shortest && edits <= min(2, len(nearest)/2) {
		return nearest
	}
	for _, known := range keys {
		if len(known) > shortest && strings.HasPrefix(text.Fold(key), text.Fold(known)) {
			return known
		}
	}
	return ""
}

func (l *Link) readLesson(given map[string]string) error {
	lesson, badLesson := readLessonNumber(given["lesson"])
	step, badStep := readLessonNumber(cmp.Or(given["step"], "1"))
	answer, badAnswer := readLessonNumber(cmp.Or(given["answer"], "0"))
	if err := cmp.Or(badLesson, badStep, badAnswer); err != nil {
		return err
	}
	l.View.Lesson = &Place{Lesson: lesson, Step: step, Answer: answer}
	return nil
}

func readLessonNumber(s string) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil {
		return 0, fmt.Errorf("this link is damaged: %s is not the number of a lesson, step or answer", text.Quote(s))
	}
	return n, nil
}

func (l *Link) readFixture(given map[string]string) error {
	version, err := checkStamp(given)
	if err != nil {
		return err
	}
	f, err := loadSource(given, version)
	if err != nil {
		return err
	}
	if rules, found := given["rules"]; found {
		set, err := fixture.ParseRules(rules)
		if err != nil {
			return err
		}
		f.Rules = set.Name
	}
	names := strings.FieldsFunc(given["quirks"], func(r rune) bool { return r == ',' })
	quirks, err := fixture.ParseQuirks(names...)
	if err != nil {
		return err
	}
	f.Quirks |= quirks
	l.Fixture = f
	l.Hash = given["hash"]
	return nil
}

// checkStamp checks the version, and that there is one fixture which fits the checksum.
func checkStamp(given map[string]string) (version int, err error) {
	stamp, stamped := given["v"]
	number, sum, _ := strings.Cut(stamp, ".")
	version, _ = strconv.Atoi(number)
	if version > newestVersion {
		return 0, fmt.Errorf("this link has format version %d and needs a newer slopelab; this one reads versions up to %d", version, newestVersion)
	}
	preset, named := given["preset"]
	payload, packed := given["f"]
	if named == packed {
		return 0, errDamaged
	}
	if named && !stamped {
		return 1, nil // it was written by hand
	}
	source := "preset=" + preset
	if packed {
		source = "f=" + payload
	}
	if version < 1 || number != strconv.Itoa(version) || sum != checksum(source) {
		return 0, errDamaged
	}
	return version, nil
}

func loadSource(given map[string]string, version int) (*fixture.Fixture, error) {
	if preset, named := given["preset"]; named {
		return fixture.Load(preset)
	}
	json, err := unpack(given["f"], version)
	if err != nil {
		return nil, err
	}
	return fixture.Parse(json)
}

func (l *Link) readView(given map[string]string) error {
	// A link written by hand need not name the tab that shows what it selects.
	if given["step"] != "" {
		l.View.Tab = "steps"
	} else if given["map"] != "" {
		l.View.Tab = "map"
	}
	for _, key := range viewKeys {
		value, found := given[key]
		if !found {
			continue
		}
		switch err := l.View.Set(key, value); {
		case err == nil:
		case slices.Contains(cosmeticKeys, key):
			l.Warnings = append(l.Warnings, "part of the link was ignored: "+err.Error())
		default:
			return fmt.Errorf("this link cannot be opened: %w", err)
		}
	}
	return nil
}
