package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go compiles a function as a loop around a br_table on local 0, with a nested block for each
// piece of code, so that a goroutine can resume anywhere. It also makes every jump that way: set
// local 0, and go round again.
//
// A forward jump's target is the end of a block that is still open, so a plain br reaches it. The
// table then needs only the targets of backward jumps and the places where Go resumes, which are
// the start and either side of a call. With the rest gone, the browser can see the real control flow.

// function is a body being rewritten. A block is known by the index of the instruction that began it.
type function struct {
	code    []instruction
	open    []int // the blocks that have not ended
	loop    int   // the dispatch loop; 0 until it is seen
	table   int   // where its br_table is in code; likewise
	targets []int // the block that each entry of the table leaves
	entered map[int]bool
	ended   int  // the last of those blocks to have ended
	calls   bool // there was a call since
}

func straighten(body []byte) ([]byte, error) {
	r := bytes.NewBuffer(body)
	for range number(r) { // the locals
		number(r)
		r.Next(1)
	}
	f := function{code: []instruction{{code: body[:len(body)-r.Len()]}}, entered: map[int]bool{}}
	for at := 1; r.Len() > 0; at++ {
		in, err := decode(r)
		if err != nil {
			return nil, err
		}
		in = f.rewrite(in, at)
		f.code = append(f.code, in)
	}
	f.pruneTable()
	body = nil
	for _, in := range f.code {
		body = append(body, in.code...)
	}
	return body, nil
}

// back is the instruction so many before the one in hand; the locals stand in before the first.
func (f *function) back(n int) instruction {
	if n >= len(f.code) {
		return instruction{code: []byte{opNop}}
	}
	return f.code[len(f.code)-n]
}

func (f *function) blockAt(depth int) int {
	if depth >= len(f.open) {
		return -1 // the function itself
	}
	return f.open[len(f.open)-1-depth]
}

// rewrite returns what to add for an instruction, and may take back the two before it.
func (f *function) rewrite(in instruction, at int) instruction {
	switch {
	case in.is(opBlock), in.is(opLoop), in.is(opIf):
		if f.open = append(f.open, at); in.is(opLoop) && f.loop == 0 {
			f.loop = at
		}
	case in.is(opBrTable) && f.table == 0 && f.loop != 0 && f.back(1).is(opLocalGet, 0):
		f.table = len(f.code)
		for _, depth := range in.operands {
			f.targets = append(f.targets, f.blockAt(depth))
		}
	case in.is(opCall), in.is(opCallIndirect):
		f.entered[f.ended], f.calls = true, true
	case in.is(opBr) && f.table != 0 && f.blockAt(in.operands[0]) == f.loop && f.back(1).is(opLocalSet, 0) && f.back(2).is(opI32Const):
		target := f.targets[min(f.back(2).operands[0], len(f.targets)-1)]
		if level := slices.Index(f.open, target); level >= 0 {
			f.code = f.code[:len(f.code)-2]
			return branch(opBr, len(f.open)-1-level)
		}
		f.entered[target] = true
	case in.is(opEnd):
		return f.end(in)
	}
	return in
}

func (f *function) end(in instruction) instruction {
	if block := f.blockAt(0); slices.Contains(f.targets, block) {
		f.entered[block] = f.entered[block] || f.calls
		f.ended, f.calls = block, false
	}
	f.open = f.open[:max(len(f.open)-1, 0)]
	if jump := f.back(1); f.back(2).is(opIf) && jump.is(opBr) && jump.operands[0] > 0 {
		f.code = f.code[:len(f.code)-2]
		return branch(opBrIf, jump.operands[0]-1)
	}
	return in
}

// pruneTable points each entry that is never used at the one before it.
func (f *function) pruneTable() {
	if f.table == 0 {
		return
	}
	depths := f.code[f.table].operands
	code, depth := binary.AppendUvarint([]byte{opBrTable}, uint64(len(depths)-1)), depths[0]
	for i, target := range f.targets {
		if f.entered[target] {
			depth = depths[i]
		}
		code = binary.AppendUvarint(code, uint64(depth))
	}
	f.code[f.table].code = code
}

func straightenAll(r *bytes.Buffer) ([]byte, error) {
	count := number(r)
	section := binary.AppendUvarint(nil, uint64(count))
	for range count {
		body, err := straighten(r.Next(number(r)))
		if err != nil {
			return nil, err
		}
		section = append(binary.AppendUvarint(section, uint64(len(body))), body...)
	}
	return section, nil
}
