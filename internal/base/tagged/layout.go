package tagged

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// layout is all that a Format knows of one type.
type layout struct {
	usual          reflect.Value // not valid if it has no Default
	reader, writer conversion    // with no form if there is none
	parts          []string
	fields         []field // in order, with those of embedded structs
	readsItself    bool
	kinds, what    string // the first characters that its JSON may have, and words for it
}

func (f *Format) layoutOf(t reflect.Type) *layout {
	if known, found := f.layouts.Load(t); found {
		return known.(*layout)
	}
	l := &layout{usual: f.defaults[t], reader: f.readers[t], writer: f.writers[t], parts: f.parts[t]}
	l.kinds, l.what = expected(t, l.parts)
	if t.Kind() == reflect.Struct {
		l.fields = appendFields(nil, t, field{})
	}
	l.readsItself = reflect.PointerTo(t).Implements(reflect.TypeFor[json.UnmarshalerFrom]())
	f.layouts.Store(t, l)
	return l
}

func expected(t reflect.Type, parts []string) (kinds, what string) {
	switch {
	case t.Kind() == reflect.Pointer: // what it points to comes next
		return `{["0tf`, ""
	case t == reflect.TypeFor[jsontext.Value]():
		return `"0tf`, "a number, text, true or false"
	case parts != nil:
		return "[{", "[" + strings.Join(parts, ", ") + "]"
	case t.Kind() == reflect.Struct || t.Kind() == reflect.Map:
		return "{", anObject
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return "[", "a list in [ ]"
	case t.Kind() == reflect.String:
		return `"`, "text in double quotes"
	case t.Kind() == reflect.Bool:
		return "tf", "true or false"
	}
	return "0", "a number"
}

// field is a member of a struct's JSON object.
type field struct {
	name                          string
	index                         []int
	required, omitEmpty, omitZero bool
	most                          int // 0 for no limit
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
