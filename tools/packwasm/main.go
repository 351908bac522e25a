// Command packwasm joins the data segments of a Go wasm module into one, in place.
//
// Go's linker leaves out runs of zeros by writing up to 100,000 segments. Their offsets do not
// compress, while the zeros would, so the joined module is a larger file but a smaller download.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"log"
	"os"
)

const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	i32Const, end    = 0x41, 0x0B
)

var errUnexpected = errors.New("the module is not laid out as Go's linker writes it")

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: packwasm MODULE")
	}
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = pack(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// number reads LEB128. Offsets are signed, but never negative, so they read the same.
func number(r *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(r) // a short module fails the checks that follow
	return int(n)
}

func pack(module []byte) ([]byte, error) {
	r := bytes.NewBuffer(module)
	out := bytes.Clone(r.Next(headerSize))
	for r.Len() > 0 {
		id := r.Next(1)[0]
		body, err := r.Next(number(r)), error(nil)
		switch id {
		case dataSection:
			body, err = join(bytes.NewBuffer(body))
		case dataCountSection:
			body = []byte{1}
		}
		if err != nil {
			return nil, err
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	return out, nil
}

// join makes one segment that starts at address 0.
func join(r *bytes.Buffer) ([]byte, error) {
	var memory []byte
	for range number(r) {
		if !bytes.Equal(r.Next(2), []byte{0, i32Const}) {
			return nil, errUnexpected
		}
		offset := number(r)
		if !bytes.Equal(r.Next(1), []byte{end}) {
			return nil, errUnexpected
		}
		data := r.Next(number(r))
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...), nil
}
