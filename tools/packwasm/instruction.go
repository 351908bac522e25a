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
	opLocalGet, opLocalSet, opLocalTee   = 0x20, 0x21, 0x22
	opGlobalGet, opGlobalSet             = 0x23, 0x24
	opFirstLoad, opI32Store              = 0x28, 0x36
	opLastStore, opMemorySize            = 0x3E, 0x3F
	opI32Const, opI64Const               = 0x41, 0x42
	opF32Const, opF64Const               = 0x43, 0x44
	opI32IsZero, opI64IsZero             = 0x45, 0x50
	opI32IsLess, opI32Add                = 0x49, 0x6A
	opI32Multiply, opI32Divide           = 0x6C, 0x6E
	opI64Add, opI32Wrap, opI64Extend     = 0x7C, 0xA7, 0xAD
	opLastNumeric, opPrefix              = 0xC4, 0xFC
)

func isLoad(op byte) bool  { return op >= opFirstLoad && op < opI32Store }
func isStore(op byte) bool { return op >= opI32Store && op <= opLastStore }

// isUnary is true of the tests for zero, the functions of one number, and the conversions.
func isUnary(op byte) bool {
	within := func(first, last byte) bool { return op >= first && op <= last }
	isFunction := within(0x67, 0x69) || within(0x79, 0x7B) || within(0x8B, 0x91) || within(0x99, 0x9F)
	return op == opI32IsZero || op == opI64IsZero || isFunction || within(opI32Wrap, opLastNumeric)
}

func isBinary(op byte) bool { return op > opI32IsZero && op <= opLastNumeric && !isUnary(op) }

// noResult is the type of a block that leaves nothing on the stack.
const noResult = 0x40

const typeI32 = 0x7F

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

func endsWith(code []instruction, ops ...byte) bool {
	last := code[max(0, len(code)-len(ops)):]
	return slices.EqualFunc(last, ops, func(in instruction, op byte) bool { return in.op() == op })
}

func plain(op byte) instruction { return instruction{code: []byte{op}} }

// constant is a signed LEB128. Five bytes hold any address without setting the sign.
func constant(value int) []byte {
	code := []byte{opI32Const}
	for shift := 0; shift < 28; shift += 7 {
		code = append(code, byte(value>>shift)|0x80)
	}
	return append(code, byte(value>>28))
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
