package tagged

import (
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Members is an object whose names are free, and whose order is kept.
type Members[T any] []Member[T]

// Member is a name and its value.
type Member[T any] struct {
	Name  string
	Value T
}

var unmarshaler = reflect.TypeFor[json.UnmarshalerFrom]()

// MarshalJSONTo is for the JSON library.
func (members Members[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	return writeObject(enc, func(write func(name string, value any)) {
		for _, m := range members {
			write(m.Name, m.Value)
		}
	})
}

// UnmarshalJSONFrom is for the JSON library. It needs an object to come next.
func (members *Members[T]) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() != '}' {
		var m Member[T]
		if err = json.UnmarshalDecode(dec, &m.Name); err == nil {
			err = json.UnmarshalDecode(dec, &m.Value)
		}
		*members = append(*members, m)
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	return err
}
