package tagged

import (
	"cmp"
	"errors"
	"math"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Marshal writes one line, with a space after each colon and comma. Numbers read back as the same bits.
func (f *Format) Marshal(v any) []byte {
	out, err := json.Marshal(v, json.Deterministic(true), json.WithMarshalers(f.marshalers),
		jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	if err != nil {
		panic(err) // the type does not suit JSON
	}
	return out
}

// write is shown every value, and leaves most to the library.
func (f *Format) write(enc *jsontext.Encoder, pointer any) error {
	if x, isNumber := pointer.(*float32); isNumber {
		return writeNumber(enc, *x)
	}
	v := reflect.ValueOf(pointer).Elem()
	layout := f.layoutOf(v.Type())
	switch {
	case layout.writer.form != nil:
		return json.MarshalEncode(enc, f.formOf(v).Interface())
	case layout.parts != nil:
		return writeVector(enc, v)
	case v.Kind() != reflect.Struct:
		return errors.ErrUnsupported
	}
	return writeObject(enc, func(write func(name string, value any)) {
		for _, field := range layout.fields {
			if member, exists := field.in(v); exists && !f.omits(&field, member, layout.usual) {
				write(field.name, member.Addr().Interface())
			}
		}
	})
}

// writeVector spares each number the way through the library, as most of a file is vectors.
func writeVector(enc *jsontext.Encoder, v reflect.Value) error {
	err := enc.WriteToken(jsontext.BeginArray)
	for i := range v.Len() {
		err = cmp.Or(err, writeNumber(enc, float32(v.Index(i).Float())))
	}
	return cmp.Or(err, enc.WriteToken(jsontext.EndArray))
}

func writeNumber(enc *jsontext.Encoder, x float32) error {
	if math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) {
		return enc.WriteToken(jsontext.String(text.Exact(x))) // JSON has no such number
	}
	return enc.WriteValue(text.AppendExact(enc.AvailableBuffer(), x))
}

func writeObject(enc *jsontext.Encoder, members func(write func(name string, value any))) error {
	err := enc.WriteToken(jsontext.BeginObject)
	members(func(name string, value any) {
		err = cmp.Or(err, enc.WriteToken(jsontext.String(name)), json.MarshalEncode(enc, value))
	})
	return cmp.Or(err, enc.WriteToken(jsontext.EndObject))
}

func (f *Format) formOf(v reflect.Value) reflect.Value {
	if writer, found := f.writers[v.Type()]; found {
		v, _ = writer.convert(v)
	}
	return v
}

func (f *Format) omits(field *field, member, defaults reflect.Value) bool {
	switch {
	case field.required:
		return false
	case field.omitZero:
		return member.IsZero()
	case f.Full && !field.omitEmpty:
		return false
	}
	usual := reflect.Zero(member.Type())
	if defaults.IsValid() {
		if given, exists := field.in(defaults); exists {
			usual = given
		}
	}
	return isSame(f.formOf(member), f.formOf(usual))
}

// isSame is reflect.DeepEqual, but it takes an empty list for a nil one, and tells −0 from 0.
func isSame(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Float32:
		return math.Float64bits(a.Float()) == math.Float64bits(b.Float())
	case reflect.Bool, reflect.Int, reflect.String:
		return a.Equal(b)
	case reflect.Slice, reflect.Array:
		same := a.Len() == b.Len()
		for i := 0; same && i < a.Len(); i++ {
			same = isSame(a.Index(i), b.Index(i))
		}
		return same
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}
