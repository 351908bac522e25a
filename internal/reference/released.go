package reference

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"slopelab/internal/base/checkout"
)

// KeepsPromises fails for each line of testdata/released/name that is not among today's lines.
// Only a corrected wrong result is excused, by a line in corrected.txt.
// With PIN=1 in the environment it also appends today's new lines, which is done for a release.
func KeepsPromises(t *testing.T, name string, today []string) {
	t.Helper()
	path := checkout.Path("testdata", "released", name)
	pinning := os.Getenv("PIN") == "1"
	data, err := os.ReadFile(path)
	if err != nil && (!pinning || !errors.Is(err, fs.ErrNotExist)) {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	corrected := corrections(t)
	for _, line := range promised {
		if !slices.Contains(today, cmp.Or(corrected[line], line)) {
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

// corrections maps released lines to those that have taken their place.
func corrections(t *testing.T) map[string]string {
	corrected := map[string]string{}
	for line := range strings.Lines(string(Read(t, "../released/corrected.txt"))) {
		if before, after, found := strings.Cut(strings.TrimSpace(line), " => "); found {
			corrected[before] = after
		}
	}
	return corrected
}
