package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// function is a decoded body. Its branches name their blocks, so that blocks can come and go.
type function struct {
	locals []byte
	code   []instruction
}

// wholeFunction is the block that the body itself is. The others are numbered from 1.
const wholeFunction = 0

func decodeFunction(body []byte) (*function, error) {
	r := bytes.NewBuffer(body)
	kindsOfLocal, err := length(r)
	if err != nil {
		return nil, err
	}
	for range kindsOfLocal {
		number(r)
		r.Next(1)
	}
	f, open := &function{locals: body[:len(body)-r.Len()]}, []int{wholeFunction}
	for r.Len() > 0 && len(open) > 0 {
		in, err := decode(r)
		if err != nil {
			return nil, err
		}
		switch in.op() {
		case opNop:
			continue
		case opBlock, opLoop, opIf:
			in.blocks, open = []int{len(f.code) + 1}, append(open, len(f.code)+1)
		case opEnd:
			in.blocks, open = []int{open[len(open)-1]}, open[:len(open)-1]
		case opBr, opBrIf, opBrTable:
			for _, depth := range in.operands {
				if depth >= len(open) {
					return nil, errUnexpected
				}
				in.blocks = append(in.blocks, open[len(open)-1-depth])
			}
		}
		f.code = append(f.code, in)
	}
	if r.Len() > 0 || len(open) > 0 {
		return nil, errUnexpected
	}
	return f, nil
}

// encode leaves out the blocks and loops that nothing branches to.
func (f *function) encode() []byte {
	needed := map[int]bool{wholeFunction: true}
	for _, in := range f.code {
		if op := in.op(); op == opBlock || op == opLoop || op == opEnd {
			continue
		}
		for _, block := range in.blocks {
			needed[block] = true
		}
	}
	body, open := slices.Clone(f.locals), []int{wholeFunction}
	for _, in := range f.code {
		switch op := in.op(); {
		case in.blocks == nil:
			body = append(body, in.code...)
		case !needed[in.blocks[0]]:
		case op == opEnd:
			body, open = append(body, in.code...), open[:len(open)-1]
		case op <= opIf:
			body, open = append(body, in.code...), append(open, in.blocks[0])
		default:
			if body = append(body, op); op == opBrTable {
				body = binary.AppendUvarint(body, uint64(len(in.blocks)-1))
			}
			for _, block := range in.blocks {
				body = binary.AppendUvarint(body, uint64(len(open)-1-slices.Index(open, block)))
			}
		}
	}
	return body
}

func rewriteAll(r *bytes.Buffer) ([]byte, error) {
	count, err := length(r)
	if err != nil {
		return nil, err
	}
	section := binary.AppendUvarint(nil, uint64(count))
	for range count {
		body, err := sized(r)
		if err != nil {
			return nil, err
		}
		f, err := decodeFunction(body)
		if err != nil {
			return nil, err
		}
		f.straighten()
		f.foldOffsets()
		f.shorten()
		section = appendSized(section, f.encode())
	}
	return section, nil
}
