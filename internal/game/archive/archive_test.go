package archive_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"
	"testing"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
)

// numbered has records with the even ids from 2, of many lengths.
func numbered(count int) gt.Archive {
	records := map[uint32][]byte{}
	for k := 1; k <= count; k++ {
		records[uint32(2*k)] = bytes.Repeat(gt.Pack(k), 1+k%200)[1:]
	}
	return gt.Archive{Kind: archive.Cell, Records: records}
}

func TestEveryRecordIsFoundAndWalkedInOrder(t *testing.T) {
	for name, c := range map[string]struct {
		count  int
		change func(*gt.Archive)
	}{
		"empty":        {0, func(*gt.Archive) {}},
		"a full leaf":  {61, func(*gt.Archive) {}},
		"three levels": {4000, func(*gt.Archive) {}},
		"compressed":   {70, func(a *gt.Archive) { a.Compress = true }},
		"backwards":    {300, func(a *gt.Archive) { a.Backwards = true }},
		"large blocks": {70, func(a *gt.Archive) { a.BlockSize = 100_000 }},
	} {
		t.Run(name, func(t *testing.T) {
			written := numbered(c.count)
			c.change(&written)
			file := written.Open(t)
			for id, want := range written.Records {
				if got, err := file.Record(id); err != nil || !bytes.Equal(got, want) {
					t.Fatalf("record %d differs: %v", id, err)
				}
				if _, err := file.Record(id + 1); !errors.Is(err, archive.ErrMissing) {
					t.Fatalf("record %d: %v", id+1, err)
				}
			}
			var walked []uint32
			for entry, err := range file.Entries() {
				if err != nil {
					t.Fatal(err)
				}
				walked = append(walked, entry.ID)
			}
			if !slices.Equal(walked, slices.Sorted(maps.Keys(written.Records))) {
				t.Errorf("walked %v", walked)
			}
		})
	}
}

func TestReadsAreFewAndNotWasted(t *testing.T) {
	const size = 200_000
	for _, c := range []struct {
		backwards          bool
		maxReads, maxBytes int
	}{{false, 4, size * 103 / 100}, {true, size/252 + 1, 3 * size}} {
		written := numbered(4000)
		written.Backwards = c.backwards
		written.Records[2] = make([]byte, size)
		meter := &gt.Meter{Data: written.Bytes()}
		file, err := archive.Open("a", meter, int64(len(meter.Data)), archive.Cell)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := file.Record(4); err != nil { // this caches the way to its neighbour
			t.Fatal(err)
		}
		meter.Reads, meter.Bytes = 0, 0
		if _, err := file.Record(2); err != nil || meter.Reads > c.maxReads || meter.Bytes > c.maxBytes {
			t.Errorf("%+v: %d reads of %d bytes, %v", c, meter.Reads, meter.Bytes, err)
		}
	}
}

func TestTheWrongFileIsRefused(t *testing.T) {
	poked := func(at int, value uint32) []byte {
		file := numbered(3).Bytes()
		gt.Poke(file, gt.HeaderAt+at, value)
		return file
	}
	for want, file := range map[string][]byte{
		"too short":                   nil,
		"from before 2005":            poked(0, 0),
		"block size of 4 bytes":       poked(4, 4),
		"block size of 4294967295":    poked(4, 0xFFFFFFFF),
		"cut short":                   numbered(3).Bytes()[:2000],
		"really client_portal.dat":    poked(12, 1),
		"really the language file":    poked(12, 3),
		"unknown kind 9":              poked(12, 9),
		"is really client_highres.da": poked(16, 0x69466948),
	} {
		_, err := archive.Open("mine.dat", bytes.NewReader(file), int64(len(file)), archive.Cell)
		gt.MustSay(t, err, "mine.dat", want)
	}
}

// layout says where things are in a file whose nodes each fit one block, and whose record 2 needs three.
type layout struct {
	file              []byte
	root, leaf        int // after their links
	entry, firstBlock int // of record 2
}

func laidOut(compress bool) layout {
	written := numbered(100)
	written.BlockSize = 2048
	written.Compress = compress
	written.Records[2] = make([]byte, 5000)
	l := layout{file: written.Bytes()}
	l.root = gt.Peek(l.file, gt.RootAt) + 4
	l.leaf = gt.Peek(l.file, l.root) + 4
	l.entry = l.leaf + gt.EntriesAt
	l.firstBlock = gt.Peek(l.file, l.entry+8)
	return l
}

func TestDamageNamesTheFileAndTheRecord(t *testing.T) {
	plain, packed := laidOut(false), laidOut(true)
	for want, c := range map[string]struct {
		layout
		at, value int
	}{
		"chain of blocks has a loop":    {plain, plain.firstBlock, plain.firstBlock},
		"ends after 2044 of 5000 bytes": {plain, plain.firstBlock, 0},
		"outside the file":              {plain, plain.firstBlock, len(plain.file) - 8},
		"block at byte 8":               {plain, plain.entry + 8, 8},
		"size of 2000000000 bytes":      {plain, plain.entry + 12, 2_000_000_000},
		"of 8000000 bytes":              {plain, plain.entry + 12, 8_000_000},
		"the index has a loop":          {plain, plain.root, plain.root - 4},
		"claims 62 entries":             {plain, plain.leaf + gt.CountAt, 62},
		"out of order":                  {plain, plain.entry + 4, 5},
		"belong elsewhere":              {plain, plain.root, gt.Peek(plain.file, plain.root+4)},
		"size of 1000000000 bytes":      {packed, packed.firstBlock + 4, 1_000_000_000},
		"inflate to the 10 bytes":       {packed, packed.firstBlock + 4, 10},
		"inflate to the 8000000 bytes":  {packed, packed.firstBlock + 4, 8_000_000},
		"compressed data is damaged":    {packed, packed.firstBlock + 8, 0},
		"too short to be compressed":    {packed, packed.entry + 12, 3},
		"invalid checksum":              {packed, packed.firstBlock + gt.Peek(packed.file, packed.entry+12), 0},
	} {
		damaged := slices.Clone(c.file)
		gt.Poke(damaged, c.at, uint32(c.value))
		file := gt.Open(t, archive.Cell, damaged)
		var err error
		if allocated := gt.Allocated(func() { _, err = file.Record(2) }); allocated > 1<<20 {
			t.Errorf("%s: allocated %d bytes", want, allocated)
		}
		gt.MustSay(t, err, "client_cell_1.dat, record 0x00000002: ", want)
	}
}

func TestAZlibBombIsNotInflated(t *testing.T) {
	written := gt.Archive{Kind: archive.Cell, BlockSize: 2048, Records: map[uint32][]byte{2: gt.Pack(100, gt.Deflate(make([]byte, 20<<20)))}}
	data := written.Bytes()
	gt.Poke(data, gt.Peek(data, gt.RootAt)+4+gt.EntriesAt, 1)
	file := gt.Open(t, archive.Cell, data)
	allocated := gt.Allocated(func() {
		_, err := file.Record(2)
		gt.MustSay(t, err, "does not inflate to the 100 bytes")
	})
	if allocated > 1<<20 {
		t.Errorf("allocated %d bytes", allocated)
	}
}

func TestAnEndlesslyDeepIndexIsRefused(t *testing.T) {
	data := gt.Archive{Kind: archive.Cell, BlockSize: 2048}.Bytes()
	for range 100 {
		block := make([]byte, 2048)
		gt.Poke(block, 4, uint32(gt.Peek(data, gt.RootAt)))
		gt.Poke(data, gt.RootAt, uint32(len(data)))
		data = append(data, block...)
	}
	_, err := gt.Open(t, archive.Cell, data).Record(2)
	gt.MustSay(t, err, "levels deep")
}

func TestALeafMayBeMarkedAsDatReaderWriterDoes(t *testing.T) {
	l := laidOut(false)
	gt.Poke(l.file, l.leaf, 0xCDCDCDCD)
	if _, err := gt.Open(t, archive.Cell, l.file).Record(3); !errors.Is(err, archive.ErrMissing) {
		t.Error(err)
	}
}

func TestTheWalkGoesOnAfterADamagedNode(t *testing.T) {
	l := laidOut(false)
	lost := gt.Peek(l.file, l.leaf+gt.CountAt)
	gt.Poke(l.file, l.root, uint32(l.root-4))
	entries, failures := 0, 0
	for _, err := range gt.Open(t, archive.Cell, l.file).Entries() {
		if err != nil {
			gt.MustSay(t, err, "client_cell_1.dat, records 0x00000000 to ", "loop")
			failures++
		} else {
			entries++
		}
	}
	if failures != 1 || entries != 100-lost {
		t.Errorf("%d entries and %d failures", entries, failures)
	}
}

func TestAFileThatShrinksWhileOpenGivesAnError(t *testing.T) {
	data := numbered(3).Bytes()
	file, err := archive.Open("a", bytes.NewReader(data[:1100]), int64(len(data)), archive.Cell)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := file.Record(2); !errors.Is(err, io.EOF) {
		t.Error(err)
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(gt.IslandFile(f, "client_cell_1.dat"))
	f.Add(gt.IslandFile(f, "rewritten", "client_cell_1.dat"))
	small := numbered(3)
	f.Add(small.Bytes())
	small.Compress = true
	f.Add(small.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := archive.Open("a", bytes.NewReader(data), int64(len(data)), archive.Cell)
		if err != nil {
			return
		}
		last := int64(-1)
		for entry, err := range file.Entries() {
			if err != nil {
				continue
			}
			walked, walkErr := file.Read(entry)
			found, findErr := file.Record(entry.ID)
			if int64(entry.ID) <= last || !bytes.Equal(walked, found) || (walkErr == nil) != (findErr == nil) {
				t.Fatalf("record %d after %d: %v, %v", entry.ID, last, walkErr, findErr)
			}
			last = int64(entry.ID)
		}
	})
}
