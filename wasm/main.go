//go:build js && wasm

// Command wasm binds package session to JavaScript. It defines the global function
// slopelab(name, request, bytes), and calls slopelabProgress(share) during long calls.
package main

import (
	"errors"
	"fmt"
	"syscall/js"
	"unsafe"

	"github.com/norunners/vert"

	"slopelab/fixture"
	"slopelab/internal/session"
)

func main() {
	s := &session.Session{Progress: func(share float64) { js.Global().Call("slopelabProgress", share) }}
	js.Global().Set("slopelab", js.FuncOf(func(_ js.Value, args []js.Value) (answer any) {
		// One unrecovered panic would end the Go runtime.
		defer func() {
			if fault := recover(); fault != nil {
				answer = failure(fmt.Errorf("slopelab has a bug; please report it with your fixture: %v", fault))
			}
		}()
		return call(s, args[0].String(), args[1], args[2])
	}))
	select {}
}

func call(s *session.Session, name string, arguments, file js.Value) any {
	var request session.Request
	if err := vert.ValueOf(arguments).AssignTo(&request); err != nil {
		return failure(err)
	}
	var bytes []byte
	if file.Truthy() {
		bytes = make([]byte, file.Length())
		js.CopyBytesToGo(bytes, file)
	}
	reply, err := s.Call(name, &request, bytes)
	if err != nil {
		return failure(err)
	}
	if reply.Floats != nil {
		// Typed arrays and wasm are both little-endian, so the floats are copied as they lie.
		reply.Bytes = unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(reply.Floats))), 4*len(reply.Floats))
	}
	packed := js.Global().Get("Uint8Array").New(len(reply.Bytes))
	js.CopyBytesToJS(packed, reply.Bytes)
	return map[string]any{"value": vert.ValueOf(reply.Value).JSValue(), "bytes": packed}
}

func failure(err error) any {
	fault := map[string]any{"message": err.Error()}
	if at := (*fixture.Error)(nil); errors.As(err, &at) {
		fault["line"], fault["column"] = at.Line, at.Column
	}
	return map[string]any{"error": fault}
}
