package tagged

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// Faultf is an error for a conversion to give. Its field, such as "[1].radius", is inside the value
// that was converted, and may be empty.
func Faultf(field, format string, args ...any) error {
	return &loosejson.Error{Field: field, Problem: fmt.Sprintf(format, args...)}
}

// GivenTwice is the error for a member that has come before, in any spelling.
func GivenTwice(name string) error { return Faultf(name, "%q is given twice; keep one", name) }

// about puts an error into the value that has just been read.
func about(dec *jsontext.Decoder, err error) error { return inside(dec.StackPointer(), err) }

func inside(pointer jsontext.Pointer, err error) *loosejson.Error {
	fault := &loosejson.Error{Problem: err.Error()}
	errors.As(err, &fault)
	var path strings.Builder
	for name := range pointer.Tokens() {
		if _, err := strconv.Atoi(name); err == nil {
			path.WriteString("[" + name + "]")
		} else {
			path.WriteString("." + text.OneLine(text.Clip(name, 40)))
		}
	}
	field := path.String() + "." + text.OneLine(text.Clip(fault.Field, 40))
	fault.Field = strings.Trim(strings.Replace(field, ".[", "[", 1), ".")
	return fault
}

// mismatch reads as little of the next value as will do to name it.
func mismatch(dec *jsontext.Decoder, what string) error {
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
	return about(dec, Faultf("", "found %s, but it must be %s", found, what))
}

// worded turns the library's error into one with a field, a line and a column.
func worded(err error, src []byte) *loosejson.Error {
	fault, isWorded := errors.AsType[*loosejson.Error](err)
	syntax, _ := errors.AsType[*jsontext.SyntacticError](err)
	semantic, _ := errors.AsType[*json.SemanticError](err)
	switch {
	case isWorded:
	case errors.Is(err, jsontext.ErrDuplicateName):
		fault = inside(syntax.JSONPointer.Parent(), GivenTwice(syntax.JSONPointer.LastToken()))
	case errors.Is(err, json.ErrUnknownName):
		var names []string
		for _, field := range fieldsOf(semantic.GoType) {
			names = append(names, field.name)
		}
		name := semantic.JSONPointer.LastToken()
		_, unknown := text.Choose("field", name, names)
		fault = inside(semantic.JSONPointer, cmp.Or(unknown, fmt.Errorf("unknown field %s", text.Quote(name))))
	case syntax != nil:
		return inside(syntax.JSONPointer, loosejson.SyntaxError(src, err))
	default:
		return loosejson.SyntaxError(src, err)
	}
	fault.Line, fault.Column = loosejson.Locate(src, fault.Field)
	return fault
}
