package reference

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// KeepsPromises fails for each line of testdata/released/name that is not among today's lines.
// With PIN=1 in the environment it also appends today's new lines, which is done for a release.
func KeepsPromises(t *testing.T, name string, today []string) {
	t.Helper()
	path := filepath.Join(folder(), "..", "released", name)
	pinning := os.Getenv("PIN") == "1"
	data, err := os.ReadFile(path)
	if err != nil && (!pinning || !errors.Is(err, fs.ErrNotExist)) {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(today, line) {
			t.Errorf("%s: this was released, and no longer holds: %s", name, line)
		}
	}
	if !pinning {
		return
	}
	for _, line := range today {
		if !slices.Contains(promised, line) {
			promised = append(promised, line)
		}
	}
	if err := os.WriteFile(path, []byte(strings.Join(promised, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}
