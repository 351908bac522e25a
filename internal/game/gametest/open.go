package gametest

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"slopelab/internal/base/checkout"
	"slopelab/internal/game/archive"
)

// IslandFile reads one of the island's files.
func IslandFile(t testing.TB, names ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(checkout.Path("testdata", "island", filepath.Join(names...)))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// IslandArchive describes one of the island's archives, to be changed and written again.
func IslandArchive(t testing.TB, kind archive.Kind) Archive {
	t.Helper()
	source := Open(t, kind, IslandFile(t, kind.FileName()))
	records := map[uint32][]byte{}
	for entry, err := range source.Entries() {
		if err == nil {
			records[entry.ID], err = source.Read(entry)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return Archive{Kind: kind, Records: records}
}

// Open opens a file whose header must be sound.
func Open(t testing.TB, kind archive.Kind, file []byte) *archive.Archive {
	t.Helper()
	opened, err := archive.Open(kind.FileName(), bytes.NewReader(file), int64(len(file)), kind)
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

// Open writes the archive to memory, and opens it.
func (a Archive) Open(t testing.TB) *archive.Archive {
	t.Helper()
	return Open(t, a.Kind, a.Bytes())
}

// Folder writes files, by name, into a temporary folder.
func Folder(t testing.TB, files map[string][]byte) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o444); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// MustSay fails unless there is an error, and it has each of the phrases.
func MustSay(t testing.TB, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got the error %v, want one with %q", err, phrase)
		}
	}
}

// Meter is a file that counts its reads. Beyond Data it has zeros, so it can stand for a huge one.
type Meter struct {
	Data         []byte
	Reads, Bytes int
}

// ReadAt never fails.
func (m *Meter) ReadAt(into []byte, offset int64) (int, error) {
	m.Reads++
	m.Bytes += len(into)
	copied := copy(into, m.Data[min(offset, int64(len(m.Data))):])
	clear(into[copied:])
	return len(into), nil
}

// Allocated is the number of bytes that a function allocates.
func Allocated(run func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}
