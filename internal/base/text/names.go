package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Fold drops letter case and punctuation, so that tickRate, TickRate and tick_rate are one name.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Find is the index of name in known, ignoring case and punctuation, or -1.
func Find(name string, known []string) int {
	if i := slices.Index(known, name); i >= 0 {
		return i
	}
	folded := Fold(name)
	return slices.IndexFunc(known, func(k string) bool { return Fold(k) == folded })
}

// Choose is Find, with an error that suggests the nearest known name. what is such as "quirk".
func Choose(what, name string, known []string) (int, error) {
	if i := Find(name, known); i >= 0 {
		return i, nil
	}
	nearest, _ := Nearest(name, known)
	all := ""
	if len(known) <= 16 {
		all = " Allowed: " + strings.Join(known, ", ")
	}
	return 0, fmt.Errorf("unknown %s %s; did you mean %q?%s", what, Quote(name), nearest, all)
}

// Nearest is the known name that the fewest edits lead to.
func Nearest(name string, known []string) (nearest string, edits int) {
	folded := Fold(Clip(name, 64))
	for _, k := range known {
		distance := levenshtein.ComputeDistance(folded, Fold(k))
		if nearest == "" || distance < edits {
			nearest = k
			edits = distance
		}
	}
	return nearest, edits
}

// Quote makes a stranger's text short and safe to print in a message.
func Quote(s string) string { return strconv.Quote(Clip(s, 40)) }

// Clip shortens s to at most limit characters and an ellipsis.
func Clip(s string, limit int) string {
	for i := range s {
		if limit <= 0 {
			return s[:i] + "…"
		}
		limit--
	}
	return s
}

// OneLine replaces line breaks and whatever else could steer a terminal with spaces.
func OneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, s)
}

// List joins items as "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
