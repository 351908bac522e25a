package main

import "testing"

func TestConversionsThatUndoEachOtherAreDropped(t *testing.T) {
	expectRewritten(t, (*function).shorten,
		[]byte{opLocalSet, 1, opLocalGet, 1, opI64Extend, opI32Wrap, opI64Extend, opI64IsZero, opI32IsZero, opBrIf, 0},
		[]byte{opLocalTee, 1, opBrIf, 0})
}

func TestConversionsThatChangeAValueStay(t *testing.T) {
	code := []byte{opLocalSet, 1, opLocalGet, 2, opI32Wrap, opI64Extend, opDrop, opI32IsZero, opI32IsZero, opDrop}
	expectRewritten(t, (*function).shorten, code, code)
}
