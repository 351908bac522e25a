package loosejson

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"

	"slopelab/internal/base/text"
)

// Writer writes strict JSON on one line. It ignores the encoder's errors: a buffer does not fail,
// and the tokens come in a valid order.
type Writer struct{ encoder *jsontext.Encoder }

// NewWriter puts a space after each colon and comma.
func NewWriter(out *bytes.Buffer) Writer {
	return Writer{jsontext.NewEncoder(out, jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true), jsontext.AllowInvalidUTF8(true))}
}

func (w Writer) token(t jsontext.Token) { _ = w.encoder.WriteToken(t) }

// Key names the value that is written next.
func (w Writer) Key(name string) Writer {
	w.String(name)
	return w
}

// BeginObject writes a brace, which EndObject closes.
func (w Writer) BeginObject() { w.token(jsontext.BeginObject) }

// EndObject closes the innermost object.
func (w Writer) EndObject() { w.token(jsontext.EndObject) }

// String writes text.
func (w Writer) String(s string) { w.token(jsontext.String(s)) }

// Int writes a whole number.
func (w Writer) Int(n int) { w.token(jsontext.Int(int64(n))) }

// Bool writes true or false.
func (w Writer) Bool(b bool) { w.token(jsontext.Bool(b)) }

// Null writes null.
func (w Writer) Null() { w.token(jsontext.Null) }

// Float writes a number that reads back as the same bits.
func (w Writer) Float(x float32) {
	if err := w.encoder.WriteValue(text.AppendExact(w.encoder.AvailableBuffer(), x)); err != nil {
		w.String(text.Exact(x)) // JSON has no NaN or infinity
	}
}

// Floats writes a list of numbers.
func (w Writer) Floats(numbers []float32) { WriteList(w, numbers, w.Float) }

// WriteList calls write, which must write one value, for each item.
func WriteList[T any](w Writer, items []T, write func(T)) {
	w.token(jsontext.BeginArray)
	for _, item := range items {
		write(item)
	}
	w.token(jsontext.EndArray)
}
