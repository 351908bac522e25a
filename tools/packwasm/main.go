// Command packwasm makes a Go wasm module a smaller download and quicker to run, without changing
// what it computes. It joins the data segments, and straightens forward jumps.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"log"
	"os"
)

const (
	headerSize  = 8
	dataSection = 11
	codeSection = 10
)

var errUnexpected = errors.New("the module is not laid out as Go's linker writes it")

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: packwasm IN OUT")
	}
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = pack(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[2], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// number reads LEB128. It skips a negative one correctly, and no value that is used is negative.
func number(r *bytes.Buffer) (n int) {
	for shift := 0; ; shift += 7 {
		b, _ := r.ReadByte() // a short module fails the checks that follow
		if n |= int(b&0x7F) << shift; b < 0x80 {
			return n
		}
	}
}

func pack(module []byte) ([]byte, error) {
	r := bytes.NewBuffer(module)
	out := bytes.Clone(r.Next(headerSize))
	for r.Len() > 0 {
		id := r.Next(1)[0]
		body, err := r.Next(number(r)), error(nil)
		switch id {
		case codeSection:
			body, err = straightenAll(bytes.NewBuffer(body))
		case dataSection:
			body, err = joinSegments(bytes.NewBuffer(body))
		}
		if err != nil {
			return nil, err
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	return out, nil
}
