package location

import (
	"slices"
	"strings"

	"slopelab/internal/base/text"
)

// vector is a position or a rotation, as logs and source code write one: numbers, among labels.
type vector struct {
	axes  string   // in the order that they have without labels
	names []string // of the whole; an axis is labelled by its letter, alone or after one of these
}

var (
	position = vector{"xyz", []string{"p", "pos", "position", "loc", "location", "offset", "origin"}}
	rotation = vector{"wxyz", []string{"q", "quat", "quaternion", "rot", "rotation", "orientation", "angles", "facing"}}
)

// fillers may stand among the labels of either.
var fillers = []string{"[", "at", "new", "frame", "vector", "vector3", "vec3"}

// axisOf gives the letter of a label such as "x", "px" or "origin.x", or else "".
func (v vector) axisOf(word string) string {
	name, letter := word[:len(word)-1], word[len(word)-1:]
	name = strings.TrimSuffix(name, ".")
	if strings.Contains(v.axes, letter) && (name == "" || slices.Contains(v.names, name)) {
		return letter
	}
	return ""
}

// reading is the numbers that were found of a vector, and the words around them.
type reading struct {
	numbers    []float32
	isWhole    bool
	isLabelled bool // each number has its axis, so their order is sure
	used, rest words
}

// read starts at the first word.
func (v vector) read(from words) (r reading) {
	const mostWords = 16
	var axes string
	n := 0
	for ; n < min(len(from), mostWords) && len(r.numbers) < len(v.axes); n++ {
		word := from[n]
		if axis := v.axisOf(word); axis != "" || slices.Contains(v.names, word) || slices.Contains(fillers, word) {
			axes += axis
			continue
		}
		x, err := text.ParseNumber(word, true)
		if err != nil {
			break
		}
		r.numbers = append(r.numbers, x)
	}
	r.used, r.rest = from[:n], from[n:]
	r.isWhole = len(r.numbers) == len(v.axes)
	lacks := func(axis rune) bool { return !strings.ContainsRune(axes, axis) }
	r.isLabelled = r.isWhole && len(axes) == len(v.axes) && !strings.ContainsFunc(v.axes, lacks)
	if r.isLabelled {
		for i, x := range slices.Clone(r.numbers) {
			r.numbers[strings.IndexByte(v.axes, axes[i])] = x
		}
	}
	return r
}

// findIn takes the first that has a name, or else the first whose axes are labelled.
func (v vector) findIn(line words) (found reading) {
	for i, word := range line {
		isNamed := slices.Contains(v.names, word)
		if !isNamed && v.axisOf(word) == "" {
			continue
		}
		switch r := v.read(line[i:]); {
		case r.isWhole && (isNamed || len(word) > 1):
			return r
		case r.isLabelled && !found.isWhole:
			found = r
		}
	}
	return found
}
