package main

import (
	"bytes"
	"testing"
)

// The whole test suite also runs packed, under Node; this pins the rewrite itself.
func TestAForwardJumpBecomesABranchAndABackwardOneStays(t *testing.T) {
	const void, drop = 0x40, opDrop
	jump := func(target, depth byte) []byte { return []byte{opI32Const, target, opLocalSet, 0, opBr, depth} }
	dispatch := []byte{0, opLoop, void, opBlock, void, opBlock, void, opBlock, void, opLocalGet, 0, opBrTable, 2, 0, 1, 2, opEnd}
	before := bytes.Join([][]byte{dispatch, {opIf, void}, jump(2, 3), {opEnd, opEnd, drop, opEnd}, jump(1, 0), {opEnd, opEnd}}, nil)
	dispatch[15] = 1 // nothing enters at the third piece any more
	want := bytes.Join([][]byte{dispatch, {opBrIf, 1, opEnd, drop, opEnd}, jump(1, 0), {opEnd, opEnd}}, nil)

	f, err := decodeFunction(before)
	if err != nil {
		t.Fatal(err)
	}
	if f.straighten(); !bytes.Equal(f.encode(), want) {
		t.Errorf("got  % x\nwant % x", f.encode(), want)
	}
}
