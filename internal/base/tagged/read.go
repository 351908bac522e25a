package tagged

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/loosejson"
	"slopelab/internal/base/text"
)

// Unmarshal reads strict JSON into a pointer. Names may be in any letter case, with or without _ and -.
// A member that is null counts as left out, and one that is unknown is an error.
func (f *Format) Unmarshal(src []byte, into any) *loosejson.Error {
	r := &reading{Format: f}
	dec := jsontext.NewDecoder(bytes.NewBuffer(src),
		json.WithUnmarshalers(json.UnmarshalFromFunc(r.read)), json.MatchCaseInsensitiveNames(true), json.RejectUnknownMembers(true))
	if err := json.UnmarshalDecode(dec, into); err != nil {
		return worded(err, src)
	}
	return loosejson.CheckEnd(src, int(dec.InputOffset()))
}

// reading is the state of one Unmarshal.
type reading struct {
	*Format
	entered any   // the struct that has just been handed to the library
	given   []any // the fields of the innermost struct that have been read
}

// read is shown every value, and leaves most to the library.
func (r *reading) read(dec *jsontext.Decoder, pointer any) error {
	if pointer == r.entered {
		r.entered = nil
		return errors.ErrUnsupported
	}
	v := reflect.ValueOf(pointer).Elem()
	inside, _ := dec.StackIndex(dec.StackDepth())
	kind := dec.PeekKind()
	isMember := inside == '{'
	mayBeNil := v.Kind() == reflect.Pointer || v.Kind() == reflect.Slice
	switch {
	case kind == 0: // the library will tell of the syntax
		return errors.ErrUnsupported
	case kind == 'n' && (isMember || mayBeNil):
		return dec.SkipValue()
	case isMember:
		r.given = append(r.given, pointer)
	}
	if v.Kind() == reflect.Slice {
		v.SetZero() // or the library would write over the default's own entries
	}
	if reader, found := r.readers[v.Type()]; found {
		return readConverted(dec, v, reader)
	}
	if kinds, what := r.expected(v.Type()); !strings.Contains(kinds, string(kind)) {
		return mismatch(dec, what)
	}
	switch v.Kind() {
	case reflect.Struct:
		return r.readObject(dec, v)
	case reflect.Array:
		return r.readArray(dec, v)
	case reflect.Int, reflect.Float32:
		return readNumber(dec, v)
	}
	return errors.ErrUnsupported
}

// expected is the first characters that a type's JSON may have, and words for it. It is checked
// before the library reads a value, as that would follow any depth of brackets, and overflow a browser's stack.
func (r *reading) expected(t reflect.Type) (kinds, what string) {
	switch {
	case t.Kind() == reflect.Pointer: // what it points to comes next
		return `{["0tf`, ""
	case t == reflect.TypeFor[jsontext.Value]():
		return `"0tf`, "a number, text, true or false"
	case r.parts[t] != nil:
		return "[{", r.formOfVector(t)
	case t.Kind() == reflect.Struct || t.Kind() == reflect.Map || reflect.PointerTo(t).Implements(unmarshaler):
		return "{", "an object in { }"
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return "[", "a list in [ ]"
	case t.Kind() == reflect.String:
		return `"`, "text in double quotes"
	case t.Kind() == reflect.Bool:
		return "tf", "true or false"
	}
	return "0", "a number"
}

func (r *reading) formOfVector(t reflect.Type) string {
	return "[" + strings.Join(r.parts[t], ", ") + "]"
}

func readConverted(dec *jsontext.Decoder, v reflect.Value, reader conversion) error {
	form := reflect.New(reader.form)
	if err := json.UnmarshalDecode(dec, form.Interface()); err != nil {
		return err
	}
	converted, err := reader.convert(form.Elem())
	if err != nil {
		return about(dec, err)
	}
	v.Set(converted)
	return nil
}

func (r *reading) readObject(dec *jsontext.Decoder, v reflect.Value) error {
	if usual, found := r.defaults[v.Type()]; found {
		v.Set(usual)
	}
	outer := len(r.given)
	r.entered = v.Addr().Interface()
	if err := json.UnmarshalDecode(dec, r.entered); err != nil {
		return err
	}
	given := r.given[outer:]
	r.given = r.given[:outer]
	for _, field := range fieldsOf(v.Type()) {
		member, exists := field.in(v)
		switch {
		case field.required && !(exists && slices.Contains(given, member.Addr().Interface())):
			return about(dec, Faultf("", "the required field %q is missing", leastOf(&field, v.Type())))
		case exists && field.most > 0 && reflect.Indirect(member).IsValid() && reflect.Indirect(member).Len() > field.most:
			return about(dec, Faultf(field.name, "has too many entries; at most %s are allowed", text.Grouped(field.most)))
		}
	}
	return nil
}

// leastOf names a required field, or the first that it requires in turn, as in "body.position".
func leastOf(outer *field, object reflect.Type) string {
	t := object.FieldByIndex(outer.index).Type
	if t.Kind() == reflect.Struct {
		if i := slices.IndexFunc(fieldsOf(t), func(f field) bool { return f.required }); i >= 0 {
			return outer.name + "." + fieldsOf(t)[i].name
		}
	}
	return outer.name
}

// readArray says how many entries there are, which the library does not.
func (r *reading) readArray(dec *jsontext.Decoder, v reflect.Value) error {
	parts := r.parts[v.Type()]
	read := readEntries
	if dec.PeekKind() == '{' {
		read = func(dec *jsontext.Decoder, v reflect.Value) (int, error) { return readParts(dec, v, parts) }
	}
	count, err := read(dec, v)
	switch {
	case err != nil || count == v.Len():
		return err
	case parts != nil:
		return about(dec, Faultf("", "has %s, but it must be %s", text.Count(count, "number"), r.formOfVector(v.Type())))
	}
	return about(dec, Faultf("", "has %d entries; it must have %d", count, v.Len()))
}

func readEntries(dec *jsontext.Decoder, v reflect.Value) (count int, err error) {
	for _, err = dec.ReadToken(); err == nil && dec.PeekKind() != ']'; count++ {
		switch {
		case count >= v.Len():
			err = dec.SkipValue()
		case v.Index(count).CanFloat() && dec.PeekKind() == '0': // most of a file is these, so they go the short way
			err = readNumber(dec, v.Index(count))
		default:
			err = json.UnmarshalDecode(dec, v.Index(count).Addr().Interface())
		}
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	return count, err
}

func readParts(dec *jsontext.Decoder, v reflect.Value, parts []string) (count int, err error) {
	var members Members[*float32]
	if err := json.UnmarshalDecode(dec, &members); err != nil {
		return 0, err
	}
	given := map[int]bool{}
	for _, m := range members {
		i, err := text.Choose("field", m.Name, parts)
		switch {
		case err != nil:
			return 0, about(dec, Faultf(m.Name, "%v", err))
		case given[i]:
			return 0, about(dec, GivenTwice(m.Name))
		case m.Value != nil:
			v.Index(i).SetFloat(float64(*m.Value))
			given[i] = true
		}
	}
	return len(given), nil
}

// readNumber takes 30.0 for a whole number too, as programs write it so.
func readNumber(dec *jsontext.Decoder, v reflect.Value) error {
	written, err := dec.ReadValue()
	if err != nil {
		return err
	}
	x, err := strconv.ParseFloat(string(written), v.Type().Bits())
	switch {
	case err != nil || v.CanInt() && math.Abs(x) > 1<<53:
		return about(dec, Faultf("", "%s is too large", text.Clip(string(written), 40)))
	case v.CanFloat():
		v.SetFloat(x)
	case x != math.Trunc(x):
		return about(dec, Faultf("", "%v must be a whole number", x))
	default:
		v.SetInt(int64(x))
	}
	return nil
}
