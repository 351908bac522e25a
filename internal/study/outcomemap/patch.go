package outcomemap

import (
	"bytes"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// JSON merge patches (RFC 7396) between fixtures. The libraries for them need encoding/json, which is
// too large for the page.

const absent = "null"

type object map[string][]byte

// patchBetween has the members of to that differ in from, and null for those that it lacks.
func patchBetween(from, to []byte) []byte {
	before, after := readObject(from), readObject(to)
	if before == nil || after == nil {
		return to
	}
	patch := object{}
	for name := range before {
		if after[name] == nil {
			patch[name] = []byte(absent)
		}
	}
	for name, value := range after {
		// A cut-out of the fixture may need a later version, and the patch must fit that too.
		if name != "version" && !bytes.Equal(before[name], value) {
			patch[name] = patchBetween(before[name], value)
		}
	}
	return patch.json()
}

func patched(json, patch []byte) []byte {
	members, changes := readObject(json), readObject(patch)
	if members == nil || changes == nil {
		return patch
	}
	for name, change := range changes {
		if string(change) == absent {
			delete(members, name)
		} else {
			members[name] = patched(members[name], change)
		}
	}
	return members.json()
}

// readObject is nil for anything but a JSON object.
func readObject(json []byte) object {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(json))
	if first, err := decoder.ReadToken(); err != nil || first.Kind() != '{' {
		return nil
	}
	members := object{}
	for decoder.PeekKind() != '}' {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil
		}
		name := token.String()
		value, err := decoder.ReadValue()
		if err != nil {
			return nil
		}
		members[name] = bytes.Clone(value)
	}
	return members
}

func (o object) json() []byte {
	var members [][]byte
	for _, name := range slices.Sorted(maps.Keys(o)) {
		quoted, _ := jsontext.AppendQuote(nil, name) // the decoder has checked it
		members = append(members, slices.Concat(quoted, []byte(":"), o[name]))
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}"))
}
