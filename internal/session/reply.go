package session

import (
	"math"
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// ReplyJSON writes a reply by the js tags of its fields. One text reaches JavaScript far sooner than
// its values would one by one, and a library that marshals by reflection is too large a download.
// A nil slice is an empty list, and a number that JSON lacks is null.
func ReplyJSON(reply any) []byte { return appendValue(nil, reflect.ValueOf(reply)) }

// appendValue knows the kinds that tools/gentypes allows.
func appendValue(json []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Pointer:
		return appendValue(json, v.Elem())
	case reflect.Struct:
		return appendObject(json, v)
	case reflect.Slice:
		return appendList(json, v)
	case reflect.String:
		json, _ = jsontext.AppendQuote(json, v.String()) // it replaces what is not UTF-8
		return json
	case reflect.Bool:
		return strconv.AppendBool(json, v.Bool())
	case reflect.Int, reflect.Int64:
		return strconv.AppendInt(json, v.Int(), 10)
	case reflect.Float32, reflect.Float64:
		if math.Abs(v.Float()) <= math.MaxFloat64 {
			return strconv.AppendFloat(json, v.Float(), 'g', -1, 64)
		}
	}
	return append(json, "null"...)
}

func appendObject(json []byte, v reflect.Value) []byte {
	json = append(json, '{')
	separator := ""
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if !field.IsExported() {
			continue
		}
		json = append(json, separator+`"`+field.Tag.Get("js")+`":`...)
		json = appendValue(json, v.Field(i))
		separator = ","
	}
	return append(json, '}')
}

func appendList(json []byte, v reflect.Value) []byte {
	json = append(json, '[')
	for i := range v.Len() {
		if i > 0 {
			json = append(json, ',')
		}
		json = appendValue(json, v.Index(i))
	}
	return append(json, ']')
}
