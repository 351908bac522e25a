package main

import (
	"bytes"
	"slices"
	"testing"
)

func jump(target, depth byte) []byte { return []byte{opI32Const, target, opLocalSet, 0, opBr, depth} }

// threePieces starts a function as Go does, up to its table.
var threePieces = []byte{0, opLoop, noResult, opBlock, noResult, opBlock, noResult, opBlock, noResult}

func table(first, second, third byte) []byte {
	return []byte{opLocalGet, 0, opBrTable, 2, first, second, third}
}

func expectStraightened(t *testing.T, before, want []byte) {
	t.Helper()
	f, err := decodeFunction(before)
	if err != nil {
		t.Fatal(err)
	}
	if f.straighten(); !bytes.Equal(f.encode(), want) {
		t.Errorf("got  % x\nwant % x", f.encode(), want)
	}
}

// The whole test suite also runs packed, under Node; this pins the rewrite itself.
func TestAForwardJumpBecomesABranchAndItsEntryTraps(t *testing.T) {
	rest := slices.Concat([]byte{opEnd, opDrop, opEnd}, jump(1, 0), []byte{opEnd, opEnd}) // with a backward jump
	expectStraightened(t,
		slices.Concat(threePieces, table(0, 1, 2), []byte{opEnd, opIf, noResult}, jump(2, 3), []byte{opEnd}, rest),
		slices.Concat(threePieces, []byte{opBlock, noResult}, table(1, 2, 0), []byte{opEnd, opUnreachable, opEnd, opBrIf, 1}, rest))
}

func TestTheEntriesOnEitherSideOfACallStay(t *testing.T) {
	body := slices.Concat(threePieces, table(0, 1, 2), []byte{opEnd, opDrop, opEnd, opCall, 7, opEnd, opDrop, opEnd, opEnd})
	expectStraightened(t, body, body)
}
