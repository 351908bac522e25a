package loosejson

import (
	"strconv"
	"strings"

	"slopelab/internal/base/text"
)

// Locate finds a field such as body.position[2] in valid JSON, or else as much of it as is there.
func Locate(src []byte, field string) (line, column int) {
	var r Reader
	r.Reset(src)
	found := 0
	var descend func(path []string)
	step := func(path []string, name string) {
		if text.Fold(name) == text.Fold(path[0]) {
			descend(path[1:])
		} else {
			r.Skip()
		}
	}
	descend = func(path []string) {
		kind := r.Peek()
		found = r.start
		switch {
		case len(path) > 0 && kind == '{':
			r.Members(func(key string) { step(path, key) })
		case len(path) > 0 && kind == '[':
			r.Array(NoLimit, func(i int) { step(path, strconv.Itoa(i)) })
		default:
			r.Skip()
		}
	}
	descend(strings.FieldsFunc(field, func(c rune) bool { return c == '.' || c == '[' || c == ']' }))
	r.start = found
	return r.place()
}
