package main

import "slices"

// straighten undoes a cost of goroutines. So that one can resume anywhere, Go compiles a function
// as a loop around a br_table on local 0, with a nested block for each piece of code. It also makes
// every jump that way: set local 0, and go round again.
//
// A forward jump's target is the end of a block that is still open, so a plain br reaches it. The
// table then needs only the targets of backward jumps and the places where Go resumes. With the rest
// gone, the browser can see the real control flow.
func (f *function) straighten() {
	at := slices.IndexFunc(f.code, func(in instruction) bool { return in.op() == opBrTable })
	loop := slices.IndexFunc(f.code, func(in instruction) bool { return in.op() == opLoop })
	if loop < 0 || loop > at || !f.code[at-1].is(opLocalGet, 0) {
		return
	}
	s := straightener{
		table:    f.code[at].blocks,
		dispatch: f.code[loop].blocks[0],
		ended:    map[int]bool{},
		entered:  map[int]bool{},
	}
	for _, in := range f.code[at+1:] {
		s.add(in)
	}
	f.code = slices.Concat(f.code[:at-1], s.entry(), s.code)
}

// straightener rewrites the code that follows the table. A piece is named by the block that ends before it.
type straightener struct {
	table    []int // the piece for each value of local 0
	dispatch int   // the loop

	code    []instruction
	piece   int   // the current one
	start   int   // of that piece, in code
	calls   bool  // that piece has a call, so Go resumes at the next
	ifs     []int // that are open
	ended   map[int]bool
	entered map[int]bool // the pieces that the table must still reach
}

// beforeCall is how many instructions push the return address and pass the callee's first piece.
const beforeCall = 9

func (s *straightener) add(in instruction) {
	switch op := in.op(); {
	case op == opIf:
		s.ifs = append(s.ifs, in.blocks[0])
	case op == opEnd && slices.Contains(s.ifs, in.blocks[0]):
		s.ifs = s.ifs[:len(s.ifs)-1]
		s.endIf(in)
		return
	case op == opEnd && slices.Contains(s.table, in.blocks[0]):
		s.beginPiece(in.blocks[0])
	case (op == opCall || op == opCallIndirect) && len(s.ifs) == 0:
		s.calls = true
		// After a panic, Go resumes before the call that runs what was deferred, which begins its piece.
		if len(s.code)-s.start <= beforeCall {
			s.entered[s.piece] = true
		}
	case op == opBr && in.blocks[0] == s.dispatch:
		in = s.jump(in)
	}
	s.code = append(s.code, in)
}

func (s *straightener) beginPiece(piece int) {
	s.piece = piece
	s.start = len(s.code) + 1
	s.ended[piece] = true
	s.entered[piece] = s.calls
	s.calls = false
}

// jump is what replaces a branch to the loop.
func (s *straightener) jump(toLoop instruction) instruction {
	n := len(s.code)
	if !endsWith(s.code, opI32Const, opLocalSet) || !s.code[n-1].is(opLocalSet, 0) {
		return toLoop
	}
	target := s.table[min(s.code[n-2].operands[0], len(s.table)-1)]
	if s.ended[target] {
		s.entered[target] = true
		return toLoop
	}
	s.code = s.code[:n-2]
	return branch(opBr, target)
}

func (s *straightener) endIf(end instruction) {
	n := len(s.code)
	switch {
	case endsWith(s.code, opIf, opBr) && s.code[n-1].blocks[0] != end.blocks[0]:
		s.code = append(s.code[:n-2], branch(opBrIf, s.code[n-1].blocks[0]))
	case endsWith(s.code, opCall, opGlobalGet, opLocalSet, opBrIf):
		// The call panics, or grows the stack and resumes at the start. Either way it leaves by the
		// branch. Told so, the browser need not keep any value across it.
		s.code = append(s.code[:n-3], s.code[n-1], plain(opUnreachable), end)
	default:
		s.code = append(s.code, end)
	}
}

// trap is a block that no decoded function has.
const trap = -1

// entry replaces the table. A call goes straight to the first piece. Entries that are not needed go to
// an unreachable, so if Go does use one after all, the program stops instead of running the wrong code.
func (s *straightener) entry() []instruction {
	first := s.table[0]
	table := instruction{code: []byte{opBrTable}, blocks: slices.Clone(s.table)}
	for i, piece := range s.table {
		if piece != first && !s.entered[piece] {
			table.blocks[i] = trap
		}
	}
	wanted := instruction{code: []byte{opLocalGet, 0}, operands: []int{0}}
	return []instruction{
		wanted, plain(opI32IsZero), branch(opBrIf, first),
		{code: []byte{opBlock, noResult}, blocks: []int{trap}},
		wanted, table,
		{code: []byte{opEnd}, blocks: []int{trap}},
		plain(opUnreachable),
	}
}
