package main

import "encoding/binary"

// firstAddress is the least that Go uses. An offset below it leaves a base above zero, so adding the
// two in 32 bits is the same as adding them in 64.
const firstAddress = 4096

// foldOffsets moves a field's offset into the load or store that uses it. For the stack, and for
// every float, Go adds it in 64 bits first.
func (f *function) foldOffsets() {
	var out []instruction
	for i, in := range f.code {
		if in.op() == opI32Wrap && endsWith(out, opI64Const, opI64Add) {
			offset := out[len(out)-2]
			if user := userOfAddress(f.code[i+1:]); user != nil && isSmallOffset(offset) {
				user.addOffset(offset.operands[0])
				out = out[:len(out)-2]
			}
		}
		out = append(out, in)
	}
	f.code = out
}

// isSmallOffset reads a signed LEB128, whose last byte has the sign.
func isSmallOffset(constant instruction) bool {
	digits := constant.code[1:]
	isNegative := digits[len(digits)-1]&0x40 != 0
	return len(digits) <= 2 && !isNegative && constant.operands[0] < firstAddress
}

// userOfAddress is the load or store whose address is on top of the stack as code begins, or nil.
func userOfAddress(code []instruction) *instruction {
	above := 0 // values on top of the address
	for i := range code {
		switch op := code[i].op(); {
		case isLoad(op) && above == 0, isStore(op) && above == 1:
			return &code[i]
		case op == opLocalGet, op >= opI32Const && op <= opF64Const:
			above++
		case (isLoad(op) || isUnary(op)) && above >= 1:
		case isBinary(op) && above >= 2:
			above--
		default:
			return nil
		}
	}
	return nil
}

func (in *instruction) addOffset(more int) {
	alignment, offset := in.operands[0], in.operands[1]+more
	in.operands = []int{alignment, offset}
	in.code = binary.AppendUvarint([]byte{in.op(), byte(alignment)}, uint64(offset))
}
