//go:build js && wasm

// Command wasm binds package session to JavaScript. It defines the global function
// slopelab(name, request, bytes).
package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"syscall/js"
	"unsafe"

	"github.com/norunners/vert"

	"slopelab/fixture"
	"slopelab/internal/game/placing"
	"slopelab/internal/session"
)

func main() {
	s := session.New()
	js.Global().Set("slopelab", js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
		// One unrecovered panic would end the Go runtime.
		defer func() {
			if fault := recover(); fault != nil {
				answer = failure(fmt.Errorf("slopelab has a bug; please report it with your fixture: %v", fault))
			}
		}()
		reply, err := call(s, args[0].String(), args[1], args[2])
		if err != nil {
			return failure(err)
		}
		text, err := session.ReplyJSON(reply)
		if err != nil {
			return failure(err)
		}
		return map[string]any{"reply": withBulk(js.Global().Get("JSON").Call("parse", string(text)), reply)}
	}))
	select {}
}

func call(s *session.Session, name string, arguments, file js.Value) (any, error) {
	i := slices.IndexFunc(session.Calls, func(c session.Call) bool { return c.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("there is no call %q", name)
	}
	request := reflect.New(session.Calls[i].Request).Interface()
	if err := vert.ValueOf(arguments).AssignTo(request); err != nil {
		return nil, err
	}
	if uploading, takesBytes := request.(session.Uploading); takesBytes {
		bytes := make([]byte, file.Length())
		js.CopyBytesToGo(bytes, file)
		uploading.SetBytes(bytes)
	}
	return session.Calls[i].Do(s, request)
}

// withBulk adds a reply's floats or bytes to its value, as a typed array.
func withBulk(value js.Value, reply any) js.Value {
	switch reply := reply.(type) {
	case session.WithFloats:
		// Typed arrays and wasm are both little-endian, so the floats are copied as they lie.
		floats := reply.Floats()
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(floats))), 4*len(floats))
		value.Set("floats", js.Global().Get("Float32Array").New(copyOut(bytes).Get("buffer")))
	case session.WithBytes:
		value.Set("bytes", copyOut(reply.Bytes()))
	}
	return value
}

func copyOut(bytes []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}

func failure(err error) any {
	fault := map[string]any{"message": err.Error(), "gone": errors.Is(err, session.ErrGone)}
	var place *fixture.Error
	if errors.As(err, &place) {
		fault["line"] = place.Line
		fault["column"] = place.Column
	}
	fault["noLandblock"] = errors.As(err, new(placing.MissingLandblock))
	var missing *session.MissingPlace
	if errors.As(err, &missing) {
		fault["missing"] = map[string]any{
			"cell":          uint32(missing.Cell),
			"island":        missing.Island,
			"islandWouldDo": missing.IslandWouldDo,
			"islandLacksIt": missing.IslandLacksIt(),
		}
	}
	return map[string]any{"error": fault}
}
