package tagged

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// field is a member of a struct's JSON object.
type field struct {
	name                          string
	index                         []int
	required, omitEmpty, omitZero bool
	most                          int // 0 for no limit
}

var fieldsByType sync.Map

// fieldsOf lists a struct's members in order, with those of its embedded structs.
func fieldsOf(t reflect.Type) []field {
	if known, found := fieldsByType.Load(t); found {
		return known.([]field)
	}
	fields := appendFields(nil, t, field{})
	fieldsByType.Store(t, fields)
	return fields
}

func appendFields(fields []field, t reflect.Type, outer field) []field {
	for i := range t.NumField() {
		member := t.Field(i)
		name, option, _ := strings.Cut(member.Tag.Get("json"), ",")
		most, _ := strconv.Atoi(member.Tag.Get("most"))
		f := field{
			name:      name,
			index:     append(slices.Clip(outer.index), i),
			required:  member.Tag.Get("required") != "",
			omitEmpty: outer.omitEmpty || option == "omitempty" || member.Tag.Get("brief") != "",
			omitZero:  option == "omitzero",
			most:      most,
		}
		inner := pointedTo(member.Type)
		earlier := slices.IndexFunc(fields, func(other field) bool { return other.name == name })
		switch {
		case name == "" && (member.Anonymous || option == "embed") && inner.Kind() == reflect.Struct:
			fields = appendFields(fields, inner, f)
		case name == "" || name == "-":
		case earlier >= 0: // it hides one of an embedded struct, and takes its place in the order
			fields[earlier] = f
		default:
			fields = append(fields, f)
		}
	}
	return fields
}

func pointedTo(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// in is false if the field lies in an embedded struct that is nil.
func (f *field) in(object reflect.Value) (reflect.Value, bool) {
	v, err := object.FieldByIndexErr(f.index)
	return v, err == nil
}
