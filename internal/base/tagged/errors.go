package tagged

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Error is a fault at a place in the text.
type Error struct {
	Field   string // such as body.position[2]
	Problem string
	Place
}

func (e *Error) Error() string {
	if e.Field == "" {
		return e.Problem
	}
	return e.Field + ": " + e.Problem
}

// Faultf is an error for a conversion to give. Its field, such as "[1].radius", is inside the value
// that was converted, and may be empty.
func Faultf(field, format string, args ...any) error {
	return &Error{Field: field, Problem: fmt.Sprintf(format, args...)}
}

// GivenTwice is the error for a member that has come before, in any spelling.
func GivenTwice(name string) error { return Faultf(name, "%q is given twice; keep one", name) }

// About puts an error, if there is one, into the value that has just been read.
func About(dec *jsontext.Decoder, err error) error {
	if err == nil {
		return nil
	}
	return inside(dec.StackPointer(), err)
}

func inside(pointer jsontext.Pointer, err error) *Error {
	fault := &Error{Problem: err.Error()}
	errors.As(err, &fault)
	var path strings.Builder
	for name := range pointer.Tokens() {
		if _, err := strconv.Atoi(name); err == nil {
			path.WriteString("[" + name + "]")
		} else {
			path.WriteString("." + text.OneLine(text.Clip(name, 40)))
		}
	}
	field := text.Clip(path.String(), 200) + "." + text.OneLine(text.Clip(fault.Field, 40))
	fault.Field = strings.Trim(strings.Replace(field, ".[", "[", 1), ".")
	return fault
}

// Mismatch refuses the next value, and reads as little of it as will do to name it.
func Mismatch(dec *jsontext.Decoder, wanted string) error {
	token, err := dec.ReadToken()
	if err != nil {
		return err
	}
	found := text.OneLine(text.Clip(token.String(), 40))
	switch token.Kind() {
	case '[':
		found = "a list"
	case '{':
		found = "an object"
	case '"':
		found = text.Quote(token.String())
	}
	return About(dec, Faultf("", "found %s, but it must be %s", found, wanted))
}

// worded turns the library's error into one with a field, a line and a column.
func (f *Format) worded(err error, src []byte) *Error {
	fault, isWorded := errors.AsType[*Error](err)
	syntax, _ := errors.AsType[*jsontext.SyntacticError](err)
	semantic, _ := errors.AsType[*json.SemanticError](err)
	switch {
	case isWorded:
		fault.Place = Locate(src, fault.Field)
	case errors.Is(err, jsontext.ErrDuplicateName):
		fault = inside(syntax.JSONPointer.Parent(), GivenTwice(syntax.JSONPointer.LastToken()))
		fault.Place = placeAfter(src, int(syntax.ByteOffset))
	case errors.Is(err, json.ErrUnknownName):
		var names []string
		for _, field := range f.layoutOf(semantic.GoType).fields {
			names = append(names, field.name)
		}
		name := semantic.JSONPointer.LastToken()
		_, unknown := text.Choose("field", name, names)
		fault = inside(semantic.JSONPointer, cmp.Or(unknown, fmt.Errorf("unknown field %s", text.Quote(name))))
		fault.Place = Locate(src, fault.Field)
	case syntax == nil:
		fault = endsTooSoon(src)
	case errors.Is(err, io.ErrUnexpectedEOF):
		fault = inside(syntax.JSONPointer, endsTooSoon(src))
	default:
		fault = inside(syntax.JSONPointer, notJSON(src[syntax.ByteOffset:], syntax.Err))
		fault.Place = placeAfter(src, int(syntax.ByteOffset))
	}
	return fault
}

func endsTooSoon(src []byte) *Error {
	src = bytes.TrimRight(src, " \t\r\n")
	return &Error{Problem: "the JSON ends too soon; it was cut off, or a closing bracket or quote is missing", Place: placeAfter(src, len(src))}
}

func notJSON(rest []byte, why error) error {
	near, _, _ := bytes.Cut(rest[:min(len(rest), 64)], []byte{'\n'})
	_, size := utf8.DecodeRune(near)
	if err := text.CheckUTF8(near[:size]); err != nil {
		return err
	}
	return fmt.Errorf("not valid JSON at %s: %w", text.Quote(text.Clip(strings.TrimSpace(string(near)), 16)), why)
}
