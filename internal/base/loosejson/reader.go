// Package loosejson reads JSON value by value, forgiving how it is spelt but not what it says.
// Errors name the field and its line. A reader goes only as deep as its caller expects, and
// stops at the first error.
package loosejson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Error is a fault at a place in the text.
type Error struct {
	Field        string // such as body.position[2]
	Problem      string
	Line, Column int
	CutOff       bool // the text ended too soon
}

func (e *Error) Error() string {
	if e.Field == "" {
		return e.Problem
	}
	return e.Field + ": " + e.Problem
}

type segment struct {
	key   string
	index int // -1 for a key
}

// Reader reads one JSON document. After an error its methods return zero values.
type Reader struct {
	decoder jsontext.Decoder
	buffer  bytes.Buffer
	src     []byte
	path    []segment
	start   int // just before the value being read
	err     *Error
}

// Reset starts on strict JSON; see Tidy.
func (r *Reader) Reset(src []byte) {
	r.buffer = *bytes.NewBuffer(src)
	r.decoder.Reset(&r.buffer, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	r.src, r.path, r.start, r.err = src, r.path[:0], 0, nil
}

// Close returns the first error, which may be that more text follows the document.
func (r *Reader) Close() *Error {
	if rest := bytes.TrimSpace(r.src[r.decoder.InputOffset():]); r.err == nil && len(rest) > 0 {
		r.start = int(r.decoder.InputOffset())
		r.Fail("more text follows the end of the JSON: %s", text.Quote(string(rest)))
	}
	return r.err
}

// Fail records a problem with the value just read.
func (r *Reader) Fail(format string, args ...any) {
	if r.err != nil {
		return
	}
	r.err = &Error{Field: r.field(), Problem: fmt.Sprintf(format, args...)}
	r.err.Line, r.err.Column = r.place()
}

// Check is Fail for an error, if there is one.
func (r *Reader) Check(err error) {
	if err != nil {
		r.Fail("%v", err)
	}
}

func (r *Reader) field() string {
	var b strings.Builder
	for _, s := range r.path {
		if s.index >= 0 {
			b.WriteString("[" + strconv.Itoa(s.index) + "]")
		} else {
			b.WriteString("." + text.OneLine(text.Clip(s.key, 40)))
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}

func (r *Reader) place() (line, column int) {
	before := r.src[:len(r.src)-len(bytes.TrimLeft(r.src[r.start:], " \t\r\n:,"))]
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	return bytes.Count(before, []byte{'\n'}) + 1, utf8.RuneCount(before[lineStart:]) + 1
}

func (r *Reader) failSyntax(err error) {
	if r.err != nil {
		return
	}
	var syntax *jsontext.SyntacticError
	if errors.Is(err, io.ErrUnexpectedEOF) || !errors.As(err, &syntax) {
		r.start = len(bytes.TrimRight(r.src, " \t\r\n"))
		r.src = r.src[:r.start]
		r.Fail("the JSON ends too soon; it was cut off, or a closing bracket or quote is missing")
		r.err.CutOff = true
		return
	}
	r.start = min(int(syntax.ByteOffset), len(r.src))
	near, _, _ := bytes.Cut(r.src[r.start:min(r.start+64, len(r.src))], []byte{'\n'})
	r.Fail("not valid JSON at %s: %v", text.Quote(text.Clip(strings.TrimSpace(string(near)), 16)), syntax.Err)
}

// Peek is the first character of the next value: one of { [ " 0 t f n, or zero after an error.
func (r *Reader) Peek() byte {
	if r.err != nil {
		return 0
	}
	r.start = int(r.decoder.InputOffset())
	kind := r.decoder.PeekKind()
	if kind == 0 {
		_, err := r.decoder.ReadToken()
		r.failSyntax(err)
	}
	return byte(kind)
}

// Skip passes over a value. It returns the text of one that is not a list or an object, which is
// valid until the next call.
func (r *Reader) Skip() []byte {
	switch r.Peek() {
	case 0:
	case '[', '{':
		// Token by token, as the decoder's own recursion would overflow a browser's stack.
		const deepest = 64
		outside := r.decoder.StackDepth()
		for r.token(); r.err == nil && r.decoder.StackDepth() > outside; r.token() {
			if r.decoder.StackDepth() > deepest {
				r.Fail("is nested more than %d deep", deepest)
			}
		}
	default:
		raw, err := r.decoder.ReadValue()
		if err != nil {
			r.failSyntax(err)
		}
		return raw
	}
	return nil
}

// expect reports whether the next value is of one of the kinds, and fails if not.
func (r *Reader) expect(kinds, what string) bool {
	switch kind := r.Peek(); {
	case kind == 0:
	case strings.IndexByte(kinds, kind) >= 0:
		return true
	case kind == '[':
		r.Fail("found a list, but it must be %s", what)
	case kind == '{':
		r.Fail("found an object, but it must be %s", what)
	default:
		r.Fail("found %s, but it must be %s", text.OneLine(text.Clip(string(r.Skip()), 40)), what)
	}
	return false
}

func (r *Reader) token() {
	if _, err := r.decoder.ReadToken(); err != nil {
		r.failSyntax(err)
	}
}

// container calls each until the closing bracket. Later failures point at the opening one.
func (r *Reader) container(closing byte, each func()) {
	start := r.start
	r.token()
	for kind := r.Peek(); kind != closing && kind != 0; kind = r.Peek() {
		each()
	}
	if r.err == nil {
		r.token()
		r.start = start
	}
}

func (r *Reader) within(s segment, read func()) {
	r.path = append(r.path, s)
	read()
	r.path = r.path[:len(r.path)-1]
}

// Array calls each, which must read one value, for at most limit elements.
func (r *Reader) Array(limit int, each func(i int)) (count int) {
	if !r.expect("[", "a list in [ ]") {
		return 0
	}
	r.container(']', func() {
		if count == limit {
			r.Fail("has more than %s entries, but at most %[1]s are allowed", text.Grouped(limit))
			return
		}
		r.within(segment{index: count}, func() { each(count) })
		count++
	})
	return count
}

// Members calls each, which must read one value, with every key as it is written.
func (r *Reader) Members(each func(key string)) {
	if !r.expect("{", "an object in { }") {
		return
	}
	r.container('}', func() {
		if key := r.String(); r.err == nil {
			r.within(segment{key, -1}, func() { each(key) })
		}
	})
}

// Object calls each with the known spelling of every key whose value is not null. A key that is
// unknown or given twice is an error.
func (r *Reader) Object(known []string, each func(key string)) {
	var seen uint64
	r.Members(func(key string) {
		i, err := text.Choose("field", key, known)
		r.Check(err)
		if err == nil && seen&(1<<i) != 0 {
			r.Fail("%q is given twice; keep one", known[i])
		}
		seen |= 1 << i
		if !r.Null() && r.err == nil {
			r.path[len(r.path)-1].key = known[i]
			each(known[i])
		}
	})
}

// Null passes over the next value if it is null.
func (r *Reader) Null() bool { return r.Peek() == 'n' && r.Skip() != nil }

// String reads a string.
func (r *Reader) String() string {
	if !r.expect(`"`, "text in double quotes") {
		return ""
	}
	token, err := r.decoder.ReadToken()
	if err != nil {
		r.failSyntax(err)
		return ""
	}
	return token.String()
}

// Bool reads true or false.
func (r *Reader) Bool() bool { return r.expect("tf", "true or false") && len(r.Skip()) == len("true") }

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

// Vector fills v from [x, y, z] or {"x": …, "y": …, "z": …}; it may have two components.
func (r *Reader) Vector(v []float32) {
	axes, count := []string{"x", "y", "z"}[:len(v)], 0
	form := [...]string{2: "[x, y]", 3: "[x, y, z]"}[len(v)]
	switch {
	case !r.expect("[{", form):
	case r.Peek() == '{':
		r.Object(axes, func(axis string) {
			v[axis[0]-'x'] = r.Float()
			count++
		})
	default:
		count = r.Array(16, func(i int) { v[min(i, len(v)-1)] = r.Float() })
	}
	if count != len(v) {
		r.Fail("has %s, but it must be %s", text.Count(count, "number"), form)
	}
}
