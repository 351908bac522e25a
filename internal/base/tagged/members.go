package tagged

import (
	"bytes"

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

// MarshalJSONTo is for the JSON library.
func (members Members[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	return writeObject(enc, func(write func(name string, value any)) {
		for _, m := range members {
			write(m.Name, m.Value)
		}
	})
}

// UnmarshalJSONFrom is for the JSON library.
func (members *Members[T]) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() == 'n' {
		return dec.SkipValue()
	}
	return EachMember(dec, func(name []byte) error {
		*members = append(*members, Member[T]{Name: string(name)})
		return json.UnmarshalDecode(dec, &(*members)[len(*members)-1].Value)
	})
}

const anObject = "an object in { }"

// EachMember reads an object. For each name, read must read one value.
func EachMember(dec *jsontext.Decoder, read func(name []byte) error) error {
	if dec.PeekKind() != '{' {
		return Mismatch(dec, anObject)
	}
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() == '"' {
		var quoted []byte
		if quoted, err = dec.ReadValue(); err == nil {
			err = read(Unquote(quoted))
		}
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	return err
}

// EachEntry reads the list that comes next. For each index, read must read one value.
func EachEntry(dec *jsontext.Decoder, read func(i int) error) (count int, err error) {
	for _, err = dec.ReadToken(); err == nil && dec.PeekKind() != ']'; count++ {
		err = read(count)
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	return count, err
}

// Unquote is the text of a string that a decoder has read. It copies only one that has escapes.
func Unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	plain, _ := jsontext.AppendUnquote(nil, quoted) // the decoder has checked it
	return plain
}
