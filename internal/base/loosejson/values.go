package loosejson

import (
	"math"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Null passes over the next value if it is null.
func (r *Reader) Null() bool {
	if r.Peek() != 'n' {
		return false
	}
	return string(r.Skip()) == "null"
}

// String reads a string, which must be UTF-8.
func (r *Reader) String() string {
	quoted := r.quoted()
	r.Check(text.CheckUTF8(quoted))
	return unquote(quoted)
}

// quoted reads a string as it is written. That is valid until the next call.
func (r *Reader) quoted() []byte {
	if !r.expect(`"`, "text in double quotes") {
		return nil
	}
	return r.Skip()
}

func unquote(quoted []byte) string {
	plain, _ := jsontext.AppendUnquote(nil, quoted) // the decoder has checked all but its encoding
	return string(plain)
}

// Bool reads true or false.
func (r *Reader) Bool() bool {
	if !r.expect("tf", "true or false") {
		return false
	}
	return string(r.Skip()) == "true"
}

func (r *Reader) number(bits int) float64 {
	if !r.expect("0", "a number") {
		return 0
	}
	raw := r.Skip()
	x, err := strconv.ParseFloat(string(raw), bits)
	if err != nil {
		r.Fail("%s is too large; it must be a finite float32", text.Clip(string(raw), 40))
		return 0
	}
	return x
}

// Float reads a finite number.
func (r *Reader) Float() float32 { return float32(r.number(32)) }

// Int reads a whole number.
func (r *Reader) Int() int {
	x := r.number(64)
	if x != math.Trunc(x) {
		r.Fail("%v must be a whole number", x)
	} else if math.Abs(x) > 1<<53 {
		r.Fail("%v is too large", x)
		return 0
	}
	return int(x)
}

var axes = []string{"x", "y", "z"}

// Vector fills v from [x, y, z] or {"x": …, "y": …, "z": …}; it may have two components.
func (r *Reader) Vector(v []float32) {
	const tooMany = 16
	form := "[x, y, z]"
	if len(v) == 2 {
		form = "[x, y]"
	}
	if !r.expect("[{", form) {
		return
	}
	count := 0
	if r.Peek() == '{' {
		r.Object(axes[:len(v)], func(axis string) {
			v[slices.Index(axes, axis)] = r.Float()
			count++
		})
	} else {
		count = r.Array(tooMany, func(i int) {
			x := r.Float()
			if i < len(v) {
				v[i] = x
			}
		})
	}
	if count != len(v) {
		r.Fail("has %s, but it must be %s", text.Count(count, "number"), form)
	}
}
