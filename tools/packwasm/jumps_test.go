package main

import (
	"bytes"
	"slices"
	"testing"
)

func jump(target, depth byte) []byte { return []byte{opI32Const, target, opLocalSet, 0, opBr, depth} }

var (
	loop        = []byte{opLoop, noResult}
	threeBlocks = bytes.Repeat([]byte{opBlock, noResult}, 3)
	// threePieces starts a function as Go does, up to its first piece.
	threePieces = slices.Concat(loop, threeBlocks, []byte{opLocalGet, 0, opBrTable, 2, 0, 1, 2, opEnd})
)

// entry is what straighten makes of the table. A depth of 0 traps.
func entry(second, third byte) []byte {
	return []byte{
		opLocalGet, 0, opI32IsZero, opBrIf, 0,
		opBlock, noResult, opLocalGet, 0, opBrTable, 2, 1, second, third, opEnd, opUnreachable, opEnd,
	}
}

// expectRewritten takes the code of functions with no locals. The project's tests also run packed, under Node.
func expectRewritten(t *testing.T, rewrite func(*function), before, want []byte) {
	t.Helper()
	whole := func(code []byte) []byte { return slices.Concat([]byte{0}, code, []byte{opEnd}) }
	f, err := decodeFunction(whole(before))
	if err != nil {
		t.Fatal(err)
	}
	if rewrite(f); !bytes.Equal(f.encode(), whole(want)) {
		t.Errorf("got  % x\nwant % x", f.encode(), whole(want))
	}
}

func TestAForwardJumpBecomesABranchAndItsEntryTraps(t *testing.T) {
	rest := slices.Concat([]byte{opEnd, opDrop, opEnd}, jump(1, 0), []byte{opEnd}) // with a backward jump
	expectRewritten(t, (*function).straighten,
		slices.Concat(threePieces, []byte{opIf, noResult}, jump(2, 3), []byte{opEnd}, rest),
		slices.Concat(loop, threeBlocks, entry(2, 0), []byte{opBrIf, 1}, rest))
}

func TestTheEntriesAroundACallThatBeginsItsPieceStay(t *testing.T) {
	pieces := []byte{opDrop, opEnd, opCall, 7, opEnd, opDrop}
	wholeTable := []byte{opLocalGet, 0, opI32IsZero, opBrIf, 0, opLocalGet, 0, opBrTable, 2, 0, 1, 2, opUnreachable, opEnd}
	expectRewritten(t, (*function).straighten,
		slices.Concat(threePieces, pieces, []byte{opEnd}),
		slices.Concat(threeBlocks, wholeTable, pieces))
}

func TestOnlyTheEntryAfterAnyOtherCallStays(t *testing.T) {
	call := append(bytes.Repeat([]byte{opDrop}, beforeCall+1), opCall, 7, opEnd)
	expectRewritten(t, (*function).straighten,
		slices.Concat(threePieces, []byte{opEnd}, call, []byte{opEnd}),
		slices.Concat(threeBlocks[2:], entry(0, 2), call))
}

func TestAFailedCheckThatReturnsTraps(t *testing.T) {
	expectRewritten(t, (*function).straighten,
		slices.Concat(threePieces, []byte{opIf, noResult, opCall, 7, opGlobalGet, 0, opLocalSet, 1, opBrIf, 4, opEnd, opEnd, opEnd, opEnd}),
		slices.Concat(threeBlocks[4:], entry(0, 0), []byte{opIf, noResult, opCall, 7, opBrIf, 1, opUnreachable, opEnd}))
}
