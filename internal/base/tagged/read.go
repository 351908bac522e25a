package tagged

import (
	"bytes"
	"errors"
	"math"
	"math/bits"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Unmarshal reads strict JSON into a pointer. Names may be in any letter case, with or without _ and -.
// A member that is null counts as left out, and one that is unknown is an error.
func (f *Format) Unmarshal(src []byte, into any) *Error {
	r := f.readings.Get().(*reading)
	defer f.readings.Put(r)
	r.source = *bytes.NewBuffer(src)
	r.decoder.Reset(&r.source, r.options)
	r.entered, r.given = nil, r.given[:0]
	if err := json.UnmarshalDecode(&r.decoder, into); err != nil {
		return f.worded(err, src)
	}
	end := int(r.decoder.InputOffset())
	if rest := bytes.TrimSpace(src[end:]); len(rest) > 0 {
		return &Error{Problem: "more text follows the end of the JSON: " + text.Quote(string(rest)), Place: placeAfter(src, end)}
	}
	return nil
}

// reading is the state of one Unmarshal.
type reading struct {
	*Format
	source  bytes.Buffer
	decoder jsontext.Decoder
	options json.Options
	entered any   // the struct that has just been handed to the library
	given   []any // the fields of the innermost struct that have been read
}

func newReading(f *Format) *reading {
	r := &reading{Format: f}
	r.options = json.JoinOptions(
		json.WithUnmarshalers(json.UnmarshalFromFunc(r.read)),
		json.MatchCaseInsensitiveNames(true),
		json.RejectUnknownMembers(!f.foreign),
		jsontext.AllowDuplicateNames(f.foreign),
		jsontext.AllowInvalidUTF8(f.foreign),
	)
	return r
}

// read is shown every value, and leaves most to the library. It checks a value's kind first, as the
// library would follow any depth of brackets, and overflow a browser's stack.
func (r *reading) read(dec *jsontext.Decoder, pointer any) error {
	if pointer == r.entered {
		r.entered = nil
		return errors.ErrUnsupported
	}
	v := reflect.ValueOf(pointer).Elem()
	layout := r.layoutOf(v.Type())
	kind := dec.PeekKind()
	inside, _ := dec.StackIndex(dec.StackDepth())
	isMember := inside == '{'
	if isMember && kind != 'n' {
		r.given = append(r.given, pointer)
	}
	if v.Kind() == reflect.Slice && kind != 'n' {
		v.SetZero() // or the library would write over the default's own entries
	}
	switch {
	case kind == 0 || layout.readsItself: // the library will tell of bad syntax
		return errors.ErrUnsupported
	case kind == 'n' && (isMember || v.Kind() == reflect.Pointer || v.Kind() == reflect.Slice):
		return dec.SkipValue()
	case layout.reader.form != nil:
		return readConverted(dec, v, layout.reader)
	case strings.IndexByte(layout.kinds, byte(kind)) < 0:
		return Mismatch(dec, layout.what)
	case v.Kind() == reflect.Struct:
		return r.readObject(dec, v, layout)
	case v.Kind() == reflect.Array:
		return r.readArray(dec, v, layout)
	case v.CanInt() || v.CanUint() || v.CanFloat():
		return r.readNumber(dec, v)
	}
	return errors.ErrUnsupported
}

func readConverted(dec *jsontext.Decoder, v reflect.Value, reader conversion) error {
	form := reflect.New(reader.form)
	if err := json.UnmarshalDecode(dec, form.Interface()); err != nil {
		return err
	}
	converted, err := reader.convert(form.Elem())
	if err != nil {
		return About(dec, err)
	}
	v.Set(converted)
	return nil
}

func (r *reading) readObject(dec *jsontext.Decoder, v reflect.Value, layout *layout) error {
	if layout.usual.IsValid() {
		v.Set(layout.usual)
	}
	outer := len(r.given)
	r.entered = v.Addr().Interface()
	if err := json.UnmarshalDecode(dec, r.entered); err != nil {
		return err
	}
	given := r.given[outer:]
	r.given = r.given[:outer]
	for _, field := range layout.fields {
		if !field.required && field.most == 0 {
			continue
		}
		member, exists := field.in(v)
		switch {
		case field.required && (!exists || !slices.Contains(given, member.Addr().Interface())):
			return About(dec, Faultf("", "the required field %q is missing", r.leastOf(&field, v.Type())))
		case exists && field.most > 0 && reflect.Indirect(member).IsValid() && reflect.Indirect(member).Len() > field.most:
			return About(dec, Faultf(field.name, "has too many entries; at most %s are allowed", text.Grouped(field.most)))
		}
	}
	return nil
}

// leastOf names a required field, or the first that it requires in turn, as in "body.position".
func (f *Format) leastOf(outer *field, object reflect.Type) string {
	for _, inner := range f.layoutOf(object.FieldByIndex(outer.index).Type).fields {
		if inner.required {
			return outer.name + "." + inner.name
		}
	}
	return outer.name
}

// readArray says how many entries there are, which the library does not.
func (f *Format) readArray(dec *jsontext.Decoder, v reflect.Value, layout *layout) (err error) {
	var count int
	if dec.PeekKind() == '{' {
		count, err = f.readParts(dec, v, layout.parts)
	} else {
		count, err = EachEntry(dec, func(i int) error { return f.readEntry(dec, v, i) })
	}
	switch {
	case err != nil || count == v.Len():
		return err
	case layout.parts != nil:
		return About(dec, Faultf("", "has %s, but it must be %s", text.Count(count, "number"), layout.what))
	}
	return About(dec, Faultf("", "has %d entries; it must have %d", count, v.Len()))
}

func (f *Format) readEntry(dec *jsontext.Decoder, array reflect.Value, i int) error {
	switch {
	case i >= array.Len():
		return dec.SkipValue()
	case array.Index(i).CanFloat() && dec.PeekKind() == '0': // most of a file is these, so they go the short way
		return f.readNumber(dec, array.Index(i))
	}
	return json.UnmarshalDecode(dec, array.Index(i).Addr().Interface())
}

func (f *Format) readParts(dec *jsontext.Decoder, vector reflect.Value, parts []string) (count int, err error) {
	var given uint // a bit for each part
	err = EachMember(dec, func(name []byte) error {
		i := slices.IndexFunc(parts, func(part string) bool { return strings.EqualFold(part, string(name)) })
		var unknown error
		if i < 0 { // the full search is too slow for a capture's millions of vectors
			i, unknown = text.Choose("field", string(name), parts)
		}
		switch {
		case unknown != nil:
			return About(dec, unknown)
		case given&(1<<i) != 0:
			return inside(dec.StackPointer().Parent(), GivenTwice(string(name)))
		case dec.PeekKind() == 'n':
			return dec.SkipValue()
		}
		given |= 1 << i
		return f.readEntry(dec, vector, i)
	})
	return bits.OnesCount(given), err
}

// readNumber takes 30.0 for a whole number too, as programs write it so.
func (f *Format) readNumber(dec *jsontext.Decoder, v reflect.Value) error {
	written, err := dec.ReadValue()
	if err != nil {
		return err
	}
	size := 64
	if v.CanFloat() {
		size = v.Type().Bits()
	}
	x, err := strconv.ParseFloat(string(written), size)
	switch {
	case err != nil || !v.CanFloat() && math.Abs(x) > 1<<53:
		return About(dec, Faultf("", "%s is too large", text.Clip(string(written), 40)))
	case v.CanFloat() && f.limit > 0 && math.Abs(x) > float64(f.limit):
		return About(dec, Faultf("", "%s is out of range; it must be within ±%s", text.Clip(string(written), 40), text.Grouped(f.limit)))
	case v.CanFloat():
		v.SetFloat(x)
	case x != math.Trunc(x):
		return About(dec, Faultf("", "%v must be a whole number", x))
	case v.CanInt() && !v.OverflowInt(int64(x)):
		v.SetInt(int64(x))
	case v.CanUint() && x >= 0 && !v.OverflowUint(uint64(x)):
		v.SetUint(uint64(x))
	default:
		return About(dec, Faultf("", "%.0f is out of range", x))
	}
	return nil
}
