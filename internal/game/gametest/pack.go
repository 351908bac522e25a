package gametest

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Fields is a run of values for Pack.
type Fields []any

// List is a count, and then its items.
type List []any

// Rubbish is that many bytes that read as NaN, or as a wild count.
type Rubbish int

// Align pads to a multiple of 4 from the start.
type Align struct{}

// Text is a length, some bytes and padding.
type Text string

// Tag is the four letters of a tree's node.
type Tag string

// Pack writes values as the game's files have them. An int is a u32, and a float64 is an f32.
func Pack(values ...any) []byte { return appendFields(nil, values) }

func appendFields(data []byte, values []any) []byte {
	for _, value := range values {
		data = appendField(data, value)
	}
	return data
}

func appendField(data []byte, value any) []byte {
	switch v := value.(type) {
	case int:
		return appendField(data, uint32(v))
	case float64:
		return appendField(data, float32(v))
	case Fields:
		return appendFields(data, v)
	case List:
		return appendFields(appendField(data, len(v)), v)
	case Rubbish:
		return append(data, bytes.Repeat([]byte{0xFF}, int(v))...)
	case Align:
		return appendField(data, Rubbish(-len(data)&3))
	case Text:
		return appendFields(data, Fields{uint16(len(v)), []byte(v), Align{}})
	case Tag:
		letters := []byte(v)
		slices.Reverse(letters)
		return append(data, letters...)
	default:
		data, err := binary.Append(data, binary.LittleEndian, v)
		if err != nil {
			panic(err)
		}
		return data
	}
}
