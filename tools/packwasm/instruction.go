package main

import (
	"bytes"
	"fmt"
	"slices"
)

const (
	opUnreachable                        = 0x00
	opNop, opBlock, opLoop, opIf, opElse = 0x01, 0x02, 0x03, 0x04, 0x05
	opEnd, opBr, opBrIf, opBrTable       = 0x0B, 0x0C, 0x0D, 0x0E
	opCall, opCallIndirect               = 0x10, 0x11
	opDrop, opSelect                     = 0x1A, 0x1B
	opLocalGet, opLocalSet, opGlobalSet  = 0x20, 0x21, 0x24
	opFirstLoad, opLastStore             = 0x28, 0x3E
	opMemorySize, opI32Const, opI64Const = 0x3F, 0x41, 0x42
	opF32Const, opF64Const               = 0x43, 0x44
	opLastNumeric, opPrefix              = 0xC4, 0xFC
)

// noResult is the type of a block that leaves nothing on the stack.
const noResult = 0x40

// instruction holds its own encoding and its integer operands.
type instruction struct {
	code     []byte
	operands []int
	blocks   []int // that it begins, ends or branches to
}

func (in instruction) op() byte { return in.code[0] }

func (in instruction) is(op byte, operands ...int) bool {
	return in.op() == op && slices.Equal(in.operands, operands)
}

func branch(op byte, block int) instruction {
	return instruction{code: []byte{op}, blocks: []int{block}}
}

// decode knows the instructions that Go emits, and refuses the rest.
func decode(r *bytes.Buffer) (in instruction, err error) {
	all, count := r.Bytes(), 0
	switch op := r.Next(1)[0]; {
	case op == opBrTable:
		if count, err = length(r); err != nil {
			return in, err
		}
		count++ // the default
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		count = 2
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		count = 1
	case op == opF32Const:
		r.Next(4)
	case op == opF64Const:
		r.Next(8)
	case op == opPrefix:
		// Eight saturating conversions, memory.copy and memory.fill.
		second := number(r)
		var known bool
		if count, known = map[int]int{0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 10: 2, 11: 1}[second]; !known {
			return in, fmt.Errorf("it has the unknown opcode 0x%02X %d", op, second)
		}
	case op > opElse && op < opEnd, op > opCallIndirect && op < opDrop, op > opSelect && op < opFirstLoad, op > opLastNumeric:
		return in, fmt.Errorf("it has the unknown opcode 0x%02X", op)
	}
	for range count {
		in.operands = append(in.operands, number(r))
	}
	in.code = all[:len(all)-r.Len()]
	return in, nil
}
