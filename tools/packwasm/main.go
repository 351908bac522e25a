// Command packwasm makes a Go wasm module a smaller download and quicker to run, without changing
// what it computes. It joins the data segments, drops the tables of lines, replaces a regular table
// by a loop, straightens forward jumps, and drops needless conversions. A module that it is not sure
// of is copied as it is.
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: packwasm IN OUT")
	}
	if err := packFile(os.Args[1], os.Args[2], os.Stderr); err != nil {
		log.Fatal("packwasm: ", err)
	}
}

func packFile(in, out string, notices io.Writer) error {
	module, err := os.ReadFile(in)
	if err != nil {
		return err
	}
	sections, err := splitModule(module)
	if err != nil {
		return fmt.Errorf("%s: %w", in, err)
	}
	packed, doubt := pack(sections)
	if doubt != nil {
		_, err := fmt.Fprintf(notices, "packwasm: %s is not rewritten, so it stays larger and slower: %v\n", in, doubt)
		return errors.Join(err, os.WriteFile(out, module, 0o644))
	}
	return os.WriteFile(out, joinModule(packed), 0o644)
}

// pack fails if any of its assumptions is in doubt.
func pack(sections []section) (packed []section, err error) {
	if err := checkCompiler(sections); err != nil {
		return nil, err
	}
	packed = slices.Clone(sections)
	var table buckets
	for i, s := range sections {
		switch s.id {
		case codeSection:
			packed[i].body, err = rewriteAll(s.reader())
		case dataSection:
			var segments []segment
			segments, err = joinSegments(s.reader())
			err = errors.Join(err, dropLines(segments))
			segments, table = takeBuckets(segments)
			packed[i].body = encodeSegments(segments)
		}
		if err != nil {
			return nil, err
		}
	}
	if table.count == 0 {
		return packed, nil
	}
	return withStart(packed, table.filler())
}
