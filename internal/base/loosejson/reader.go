// Package loosejson reads JSON value by value, forgiving how it is spelt but not what it says.
// Errors name the field and its line. A reader goes only as deep as its caller expects, and
// stops at the first error.
package loosejson

import (
	"bytes"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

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
	keys    map[string]string // by how they are written
}

// Reset starts on strict JSON; see Tidy.
func (r *Reader) Reset(src []byte) {
	r.buffer = *bytes.NewBuffer(src)
	r.decoder.Reset(&r.buffer, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	r.src = src
	r.path = r.path[:0]
	r.start = 0
	r.err = nil
}

// Close returns the first error, which may be that more text follows the document.
func (r *Reader) Close() *Error {
	if r.err != nil {
		return r.err
	}
	return CheckEnd(r.src, int(r.decoder.InputOffset()))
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
		return nil
	case '[', '{':
		r.skipContainer()
		return nil
	}
	raw, err := r.decoder.ReadValue()
	if err != nil {
		r.failSyntax(err)
	}
	return raw
}

// skipContainer goes token by token, as the decoder's own recursion would overflow a browser's stack.
func (r *Reader) skipContainer() {
	const deepest = 64
	outside := r.decoder.StackDepth()
	r.token()
	for r.err == nil && r.decoder.StackDepth() > outside {
		if r.decoder.StackDepth() > deepest {
			r.Fail("is nested more than %d deep", deepest)
		}
		r.token()
	}
}

// expect reports whether the next value is of one of the kinds, and fails if not.
func (r *Reader) expect(kinds, what string) bool {
	kind := r.Peek()
	switch {
	case kind == 0: // it has failed already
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
	for r.Peek() != closing && r.err == nil {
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

// NoLimit lets an array have any number of elements.
const NoLimit = -1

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
		key := r.key()
		if r.err == nil {
			r.within(segment{key: key, index: -1}, func() { each(key) })
		}
	})
}

// key makes each string once, as a log repeats a few keys millions of times.
func (r *Reader) key() string {
	const mostKept = 1000
	quoted := r.quoted()
	key, seen := r.keys[string(quoted)]
	if !seen {
		if r.keys == nil || len(r.keys) > mostKept {
			r.keys = map[string]string{}
		}
		key = unquote(quoted)
		r.keys[string(quoted)] = key
	}
	return key
}

// Object calls each with the known spelling of every key whose value is not null. A key that is
// unknown or given twice is an error.
func (r *Reader) Object(known []string, each func(key string)) {
	seen := make([]bool, len(known))
	r.Members(func(key string) {
		i, err := text.Choose("field", key, known)
		if err != nil {
			r.Check(err)
			return
		}
		if seen[i] {
			r.Fail("%q is given twice; keep one", known[i])
			return
		}
		seen[i] = true
		if r.Null() || r.err != nil {
			return
		}
		r.path[len(r.path)-1].key = known[i]
		each(known[i])
	})
}
