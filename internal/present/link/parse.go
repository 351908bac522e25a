package link

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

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
	l := &Link{View: NewView()}
	given, err := l.readParameters(fragment)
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
	l.readView(given)
	return l, nil
}

// readParameters gives the values by their keys' known spellings, and warns of unknown keys.
func (l *Link) readParameters(fragment string) (map[string]string, error) {
	given := map[string]string{}
	for parameter := range strings.SplitSeq(fragment, "&") {
		if len(l.Warnings) == len(keys) {
			return nil, errDamaged // so many are no slip of the hand
		}
		key, value, _ := strings.Cut(parameter, "=")
		i, err := text.Choose("link parameter", key, keys)
		if err != nil {
			l.Warnings = append(l.Warnings, err.Error())
			continue
		}
		given[keys[i]] = value
	}
	return given, nil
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
