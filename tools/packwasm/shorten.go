package main

// shorten drops conversions that undo each other. Go keeps every integer in 64 bits, truths too,
// while wasm's addresses and conditions have 32.
func (f *function) shorten() {
	var out []instruction
	for _, in := range f.code {
		out = shortenEnd(append(out, in))
	}
	f.code = out
}

func shortenEnd(code []instruction) []instruction {
	n := len(code)
	switch {
	case endsWith(code, opI64Extend, opI32Wrap):
		return code[:n-2]
	case endsWith(code, opI64Extend, opI64IsZero):
		return append(code[:n-2], plain(opI32IsZero))
	case endsWith(code, opI32IsZero, opI32IsZero, opBrIf), endsWith(code, opI32IsZero, opI32IsZero, opIf):
		return append(code[:n-3], code[n-1])
	case endsWith(code, opLocalSet, opLocalGet) && code[n-2].operands[0] == code[n-1].operands[0]:
		code[n-2].code = append([]byte{opLocalTee}, code[n-2].code[1:]...)
		return code[:n-1]
	}
	return code
}
