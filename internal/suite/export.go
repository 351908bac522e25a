package suite

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"slopelab/testdata"
	"slopelab/trace"
)

// Export writes each case with its trace, in a folder for its group, and lists their sources. The folder "island" gets the
// sample island's files, and what is placed on it.
func Export(cases []*Case, folder string) error {
	var sources bytes.Buffer
	for _, c := range cases {
		fmt.Fprintf(&sources, "%s: %s\n", c.ID(), cmp.Or(c.Source, "slopelab's own"))
		frames, err := trace.Run(c.Fixture)
		if err != nil {
			return err
		}
		var jsonl bytes.Buffer
		if err := trace.WriteJSONL(&jsonl, frames); err != nil {
			return err
		}
		if err := write(folder, c.ID()+".json", c.Fixture.FullJSON()); err != nil {
			return err
		}
		if err := write(folder, c.ID()+".trace.jsonl", jsonl.Bytes()); err != nil {
			return err
		}
	}
	if err := write(folder, "sources.txt", sources.Bytes()); err != nil {
		return err
	}
	files, _ := fs.Glob(testdata.Shipped, "island/*.*") // the pattern is sound
	for _, name := range files {
		data, err := testdata.Shipped.ReadFile(name)
		if err != nil {
			return err
		}
		if err := write(folder, name, data); err != nil {
			return err
		}
	}
	return nil
}

func write(folder, name string, data []byte) error {
	path := filepath.Join(folder, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
