package main

import (
	"slices"
	"testing"
)

const opF32Load, opF32Store, opF32Neg, opF32Add = 0x2A, 0x38, 0x8C, 0x92

func address(offset ...byte) []byte {
	return slices.Concat([]byte{opLocalGet, 2, opI64Const}, offset, []byte{opI64Add, opI32Wrap})
}

var base = []byte{opLocalGet, 2, opI32Wrap}

func TestAnOffsetMovesIntoItsOwnLoadOrStore(t *testing.T) {
	sum := []byte{opF32Neg, opLocalGet, 3, opF32Add}
	expectRewritten(t, (*function).foldOffsets,
		slices.Concat(address(8), address(0xFF, 0x1F), []byte{opF32Load, 2, 1}, sum, []byte{opF32Store, 2, 4}),
		slices.Concat(base, base, []byte{opF32Load, 2, 0x80, 0x20}, sum, []byte{opF32Store, 2, 12}))
}

func TestAnyOtherSumStays(t *testing.T) {
	load := []byte{opF32Load, 2, 0}
	for name, code := range map[string][]byte{
		"negative":       slices.Concat(address(0x78), load),
		"4096":           slices.Concat(address(0x80, 0x20), load),
		"beyond 35 bits": slices.Concat(address(0x88, 0x80, 0x80, 0x80, 0x80, 0x01), load),
		"a stored value": slices.Concat(base, address(8), []byte{opI32Store, 2, 0}),
		"an operand":     slices.Concat(address(8), []byte{opI32IsZero}, load),
		"kept":           slices.Concat(address(8), []byte{opLocalTee, 1}, load),
	} {
		t.Run(name, func(t *testing.T) { expectRewritten(t, (*function).foldOffsets, code, code) })
	}
}
