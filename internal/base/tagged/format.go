// Package tagged reads and writes JSON as tagged structs, by the JSON library. It adds what a file
// that people write by hand needs: defaults, required fields, and errors that say where and what.
//
// A field's tags are the library's, and these:
//
//	required:"true"  it must be given, and is always written
//	most:"1000"      its list may have so many entries
//	brief:"true"     the fields of this embedded struct all count as omitempty
//
// A field that has its default is not written, unless the format is Full. With omitempty it is not
// written even then. With omitzero it is written unless it is zero.
package tagged

import (
	"reflect"
	"sync"

	"github.com/go-json-experiment/json"
)

// Format is how the types of one kind of file are read and written.
type Format struct {
	// Full writes the defaults too.
	Full bool

	foreign bool
	limit   int // 0 for none

	defaults map[reflect.Type]reflect.Value
	readers  map[reflect.Type]conversion
	writers  map[reflect.Type]conversion
	parts    map[reflect.Type][]string

	// These are slow to make, and so are kept.
	layouts    sync.Map // by type
	readings   sync.Pool
	marshalers *json.Marshalers
}

// conversion is between a type and the form that it has in JSON.
type conversion struct {
	form    reflect.Type
	convert func(reflect.Value) (reflect.Value, error)
}

// Rule is one thing that a Format knows.
type Rule func(*Format)

// New makes a format. Of two rules for the same thing, the later holds.
func New(rules ...Rule) *Format {
	f := &Format{
		defaults: map[reflect.Type]reflect.Value{},
		readers:  map[reflect.Type]conversion{},
		writers:  map[reflect.Type]conversion{},
		parts:    map[reflect.Type][]string{},
	}
	f.readings.New = func() any { return newReading(f) }
	f.marshalers = json.MarshalToFunc(f.write)
	for _, rule := range rules {
		rule(f)
	}
	return f
}

// Foreign is for another program's files. Their unknown members are passed over, whatever text they hold.
func Foreign(f *Format) { f.foreign = true }

// Within refuses a fraction or a component that is farther from 0 than a limit.
func Within(limit int) Rule { return func(f *Format) { f.limit = limit } }

// Default gives the fields of a struct the values that they have when they are left out.
func Default(usual any) Rule {
	return func(f *Format) { f.defaults[reflect.TypeOf(usual)] = reflect.ValueOf(usual) }
}

// Reads has a T read as a Form, and then converted.
func Reads[Form, T any](convert func(Form) (T, error)) Rule {
	return func(f *Format) {
		f.readers[reflect.TypeFor[T]()] = conversion{reflect.TypeFor[Form](), func(form reflect.Value) (reflect.Value, error) {
			value, err := convert(form.Interface().(Form))
			return reflect.ValueOf(value), err
		}}
	}
}

// Writes has a T converted, and then written as a Form.
func Writes[T, Form any](convert func(T) Form) Rule {
	return func(f *Format) {
		f.writers[reflect.TypeFor[T]()] = conversion{reflect.TypeFor[Form](), func(value reflect.Value) (reflect.Value, error) {
			return reflect.ValueOf(convert(value.Interface().(T))), nil
		}}
	}
}

// Vector names the numbers of an array of float32. It may then also be read from an object, such as {"x": 1, "y": 2}.
func Vector(array any, parts ...string) Rule {
	return func(f *Format) { f.parts[reflect.TypeOf(array)] = parts }
}
