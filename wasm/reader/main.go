//go:build js && wasm

// Command reader binds package reader to JavaScript. It defines the global function
// slopelabReader(task, files, id), where each file is {name, size, read(start, length)}.
package main

import (
	"errors"
	"fmt"
	"syscall/js"

	"slopelab/internal/game/reader"
	"slopelab/physics"
)

func main() {
	js.Global().Set("slopelabReader", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, err := do(args[0].String(), filesOf(args[1]), uint32(args[2].Int()))
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"reply": reply}
	}))
	select {}
}

func do(task string, files []reader.File, id uint32) (any, error) {
	switch task {
	case "check":
		return check(files)
	case "place":
		return replyOf(reader.Place(files[0], files[1], physics.CellID(id)))
	case "model":
		return replyOf(reader.Model(files[0], files[1], id))
	default:
		return nil, fmt.Errorf("there is no task %q", task)
	}
}

func check(files []reader.File) (iterations []any, err error) {
	for _, file := range files {
		iteration, err := reader.Check(file)
		if err != nil {
			return nil, err
		}
		iterations = append(iterations, iteration)
	}
	return iterations, nil
}

func replyOf(piece reader.Piece, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	bytes := js.Global().Get("Uint8Array").New(len(piece.JSON))
	js.CopyBytesToJS(bytes, piece.JSON)
	var warnings []any
	for _, warning := range piece.Warnings {
		warnings = append(warnings, warning)
	}
	files := map[string]any{"cell": piece.Files.Cell, "portal": piece.Files.Portal, "island": piece.Files.Island}
	return map[string]any{"bytes": bytes, "files": files, "warnings": warnings}, nil
}

func filesOf(list js.Value) (files []reader.File) {
	for i := range list.Length() {
		file := list.Index(i)
		files = append(files, reader.File{Name: file.Get("name").String(), Size: int64(file.Get("size").Int()), Data: browserFile{file}})
	}
	return files
}

// browserFile has a method read, which gives bytes or else the reason why it cannot.
type browserFile struct{ js.Value }

func (f browserFile) ReadAt(into []byte, offset int64) (int, error) {
	answer := f.Call("read", offset, len(into))
	if answer.Type() == js.TypeString {
		return 0, errors.New(answer.String())
	}
	n := js.CopyBytesToGo(into, answer)
	if n < len(into) {
		return n, errors.New("it has become shorter")
	}
	return n, nil
}
