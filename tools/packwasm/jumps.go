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
	entered[table[0]] = true
	f.trapAllBut(entered, at)
}

// trap is a block that no decoded function has.
const trap = -1

// trapAllBut sends the other entries of the table at code[at] to an unreachable. If Go does enter at
// one of them after all, the program stops instead of running the wrong code.
func (f *function) trapAllBut(entered map[int]bool, at int) {
	table := f.code[at].blocks
	for i, block := range table {
		if !entered[block] {
			table[i] = trap
		}
	}
	if !slices.Contains(table, trap) {
		return
	}
	begin := instruction{code: []byte{opBlock, noResult}, blocks: []int{trap}}
	end := instruction{code: []byte{opEnd}, blocks: []int{trap}}
	f.code = slices.Insert(f.code, at+1, end, instruction{code: []byte{opUnreachable}})
	f.code = slices.Insert(f.code, at-1, begin)
}
