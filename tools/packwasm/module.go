package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// header is wasm's mark and its version.
const header = "\x00asm\x01\x00\x00\x00"

const (
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
	lastSection     = 13
)

var errUnexpected = errors.New("it is not laid out as Go's linker writes a module")

type section struct {
	id   byte
	body []byte
}

func (s section) reader() *bytes.Buffer { return bytes.NewBuffer(s.body) }

// splitModule refuses what is not a whole module.
func splitModule(module []byte) (sections []section, err error) {
	rest, isWasm := bytes.CutPrefix(module, []byte(header))
	if !isWasm {
		return nil, errors.New("it is not a WebAssembly module")
	}
	for r := bytes.NewBuffer(rest); r.Len() > 0; {
		at := len(module) - r.Len()
		id := r.Next(1)[0]
		body, err := sized(r)
		if err != nil || id > lastSection {
			return nil, fmt.Errorf("it is cut short or damaged, in the section at byte %d", at)
		}
		sections = append(sections, section{id, body})
	}
	return sections, nil
}

func joinModule(sections []section) []byte {
	module := []byte(header)
	for _, s := range sections {
		module = appendSized(append(module, s.id), s.body)
	}
	return module
}

// number reads LEB128. It skips a negative or huge one correctly, and no value that is used is either.
func number(r *bytes.Buffer) (n int) {
	for shift := 0; ; shift += 7 {
		b, _ := r.ReadByte() // a short module fails the checks that follow
		if shift < 35 {
			n |= int(b&0x7F) << shift
		}
		if b < 0x80 {
			return n
		}
	}
}

// length reads how many things follow, each of which takes at least a byte.
func length(r *bytes.Buffer) (int, error) {
	if r.Len() == 0 {
		return 0, errUnexpected
	}
	n := number(r)
	if n > r.Len() {
		return 0, errUnexpected
	}
	return n, nil
}

// sized reads a length and that many bytes.
func sized(r *bytes.Buffer) ([]byte, error) {
	n, err := length(r)
	return r.Next(n), err
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
