package session

import (
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var replyOptions = json.JoinOptions(
	jsontext.AllowInvalidUTF8(true), // a reply may quote a user's file
	json.WithMarshalers(json.JoinMarshalers(json.MarshalToFunc(writeNumber[float32]), json.MarshalToFunc(writeNumber[float64]))),
)

// ReplyJSON writes a reply as one text, which reaches JavaScript far sooner than its values would one by one.
func ReplyJSON(reply any) ([]byte, error) { return json.Marshal(reply, replyOptions) }

// writeNumber gives JavaScript the very value, or null for one that JSON lacks.
func writeNumber[Float float32 | float64](to *jsontext.Encoder, number Float) error {
	exact := float64(number)
	if math.IsNaN(exact) || math.IsInf(exact, 0) {
		return to.WriteToken(jsontext.Null)
	}
	return to.WriteToken(jsontext.Float(exact))
}
