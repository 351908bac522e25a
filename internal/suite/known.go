package suite

import (
	"fmt"
	"slices"
	"strings"

	"slopelab/internal/base/text"
)

// Known is the failures that are expected.
type Known []knownEntry

// knownEntry is a line such as "glide-*" or "terrain/glide-45: tick 3 differs".
type knownEntry struct {
	line    int
	name    string
	cases   []*Case // that it names
	problem string  // how the failure's sentence begins; empty for any difference
}

// ParseKnown reads an entry from each line. A # begins a comment, unless it is part of a case's name.
// A report's own lines will do, so that they can be pasted.
func ParseKnown(data []byte, cases []*Case) (known Known, err error) {
	list := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text.Decode(data)))
	for i, line := range strings.Split(list, "\n") {
		entry := parseEntry(line, cases)
		entry.line = i + 1
		if err := text.CheckUTF8([]byte(entry.name)); err != nil {
			return nil, fmt.Errorf("line %d: %w", entry.line, err)
		}
		if entry.name != "" {
			known = append(known, entry)
		}
	}
	return known, nil
}

func parseEntry(line string, cases []*Case) (entry knownEntry) {
	line = strings.TrimSpace(line)
	line = strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(line, failMark), knownMark))
	// A case's own name comes first, as it may hold characters that mean something in a pattern.
	for _, c := range cases {
		for _, name := range []string{c.ID(), c.Name} {
			if len(name) > len(entry.name) && beginsWithName(line, name) {
				entry = knownEntry{name: line[:len(name)], cases: []*Case{c}}
			}
		}
	}
	rest, _, _ := strings.Cut(line[len(entry.name):], "#")
	pattern, problem, _ := strings.Cut(rest, ":")
	entry.problem = strings.TrimSpace(problem)
	if entry.name == "" {
		entry.name = strings.TrimSpace(pattern)
		entry.cases = slices.DeleteFunc(slices.Clone(cases), func(c *Case) bool { return !c.Matches(entry.name) })
	}
	return entry
}

func beginsWithName(line, name string) bool {
	if len(line) < len(name) || !strings.EqualFold(line[:len(name)], name) {
		return false
	}
	rest := strings.TrimSpace(line[len(name):])
	return rest == "" || rest[0] == ':' || rest[0] == '#'
}

// Unmatched has a warning for each entry that names no case.
func (k Known) Unmatched() (warnings []string) {
	for _, entry := range k {
		if len(entry.cases) == 0 {
			warnings = append(warnings, fmt.Sprintf("the known failure %s is no case or group", text.Quote(entry.name)))
		}
	}
	return warnings
}

// Mark notes the failures that are known. It returns the entries that were run, and no longer fail at all.
func (k Known) Mark(results []*Result) (mended []string) {
	for _, entry := range k {
		var ran, failed bool
		for _, r := range results {
			if !slices.Contains(entry.cases, r.Case) {
				continue
			}
			ran = true
			if r.Passed() {
				continue
			}
			failed = true
			if entry.accepts(r) {
				r.IsKnown = true
			} else {
				r.whyNotKnown = entry.limit()
			}
		}
		if ran && !failed {
			mended = append(mended, entry.name)
		}
	}
	return mended
}

// accepts takes a crash, a time-out or a missing tick only from an entry that says so.
func (e knownEntry) accepts(r *Result) bool {
	if e.problem == "" {
		return !r.broke
	}
	want, got := lastingWords(e.problem), lastingWords(r.Problem)
	if strings.HasSuffix(r.Problem, "…") { // a long message is not always clipped at the same word
		want = want[:min(len(want), len(got))]
	}
	return len(want) <= len(got) && slices.Equal(want, got[:len(want)])
}

// lastingWords is a problem without what changes from run to run: the addresses, times and temporary
// paths in what the client said, which all have digits, and a word that was clipped.
func lastingWords(problem string) []string {
	own, said, _ := strings.Cut(problem, saidMark)
	varies := func(word string) bool { return strings.ContainsAny(word, "0123456789…") }
	return append(strings.Fields(strings.ReplaceAll(own, ",", " ")), slices.DeleteFunc(strings.Fields(said), varies)...)
}

func (e knownEntry) limit() string {
	accepted := "a whole trace that differs"
	if e.problem != "" {
		accepted = fmt.Sprintf("%q", e.problem)
	}
	return fmt.Sprintf("this is new: line %d of the known failures accepts only %s", e.line, accepted)
}
