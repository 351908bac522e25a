package main

import "slices"

// straighten undoes a cost of goroutines. So that one can resume anywhere, Go compiles a function
// as a loop around a br_table on local 0, with a nested block for each piece of code. It also makes
// every jump that way: set local 0, and go round again.
//
// A forward jump's target is the end of a block that is still open, so a plain br reaches it. The
// table then needs only the targets of backward jumps and the places where Go resumes, which are
// the start and either side of a call. (A call inside an if is a failed check, which never returns,
// or grows the stack and resumes at the start.) With the rest gone, the browser can see the real
// control flow.
func (f *function) straighten() {
	at := slices.IndexFunc(f.code, func(in instruction) bool { return in.op() == opBrTable })
	loop := slices.IndexFunc(f.code, func(in instruction) bool { return in.op() == opLoop })
	if loop < 0 || loop > at || !f.code[at-1].is(opLocalGet, 0) {
		return
	}
	table, dispatch := f.code[at].blocks, f.code[loop].blocks[0]
	ended, entered := map[int]bool{}, map[int]bool{}
	previous, calls := table[0], false // the block that this piece of code follows, and whether it calls

	var ifs []int // that are open
	out := slices.Clone(f.code[:at+1])
	for _, in := range f.code[at+1:] {
		n := len(out)
		op := in.op()
		if op == opIf {
			ifs = append(ifs, in.blocks[0])
		} else if op == opEnd && slices.Contains(ifs, in.blocks[0]) {
			ifs = ifs[:len(ifs)-1]
		}
		switch {
		case (op == opCall || op == opCallIndirect) && len(ifs) == 0:
			entered[previous], calls = true, true
		case op == opBr && in.blocks[0] == dispatch && out[n-1].is(opLocalSet, 0) && out[n-2].op() == opI32Const:
			if target := table[min(out[n-2].operands[0], len(table)-1)]; ended[target] {
				entered[target] = true
			} else {
				out, in = out[:n-2], branch(opBr, target)
			}
		case op == opEnd && slices.Contains(table, in.blocks[0]):
			previous = in.blocks[0]
			ended[previous], entered[previous], calls = true, calls, false
		case op == opEnd && out[n-2].op() == opIf && out[n-1].op() == opBr && out[n-1].blocks[0] != in.blocks[0]:
			out, in = out[:n-2], branch(opBrIf, out[n-1].blocks[0])
		}
		out = append(out, in)
	}
	f.code = out
	for i := 1; i < len(table); i++ {
		if !entered[table[i]] {
			table[i] = table[i-1]
		}
	}
}
