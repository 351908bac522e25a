package reader

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"testing"
	"testing/iotest"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/placing"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// countRooms reads a place as the page does. It tells how often each block was wanted.
func countRooms(cell, portal []byte, place physics.CellID) (rooms int, reads map[Block]int, err error) {
	files := []File{{"CLIENT_CELL_1.DAT", int64(len(cell))}, {"client_portal.dat", int64(len(portal))}}
	reading := Start(files, func(files records.Files) (rooms int, err error) {
		landblocks, _, err := placing.Around(files, place)
		for _, landblock := range landblocks {
			rooms += len(landblock.Rooms)
		}
		return rooms, err
	})
	reads = map[Block]int{}
	wanted, rooms, err := reading.Next(nil)
	for wanted != nil {
		reads[*wanted]++
		wanted, rooms, err = reading.Next([][]byte{cell, portal}[wanted.File][wanted.Start:][:wanted.Length])
	}
	return rooms, reads, err
}

func TestAReadingEndsWithTheFaultOfItsFilesOrOfItsTask(t *testing.T) {
	cell, portal := gt.IslandFile(t, "client_cell_1.dat"), gt.IslandFile(t, "client_portal.dat")
	_, _, err := countRooms(cell, cell, 0x67460021)
	gt.MustSay(t, err, "client_portal.dat is really client_cell_1.dat")
	_, _, err = countRooms(cell[:len(cell)/2], portal, 0x67460021)
	gt.MustSay(t, err, "CLIENT_CELL_1.DAT is cut short")
	_, _, err = countRooms(cell, portal, 0xA9B40019)
	gt.MustSay(t, err, "there is no landblock 0xA9B4")
}

// dungeons has these numbers of rooms in the landblocks from 0x1010 on, in rows of three. Each room
// takes 2 kB, anywhere in the file.
func dungeons(sizes ...int) (cell, portal []byte) {
	const hasContents, corners, layout = 1, 9 * 9, 0x0D000001
	inCell := map[uint32][]byte{}
	add := func(id uint32, fields ...any) { inCell[id] = gt.Pack(id, gt.Fields(fields)) }
	for i, rooms := range sizes {
		landblock := uint32(0x1010+0x100*(i/3)+i%3) << 16
		add(landblock|0xFFFF, hasContents, [corners]records.Ground{}, [corners]uint8{})
		add(landblock|0xFFFE, gt.Contents(rooms, nil))
		for k := range uint32(rooms) {
			add(landblock|(physics.FirstRoom+k), gt.Room(0, nil))
		}
	}
	inPortal := map[uint32][]byte{
		layout:           gt.Pack(layout, gt.List{gt.Geometry(0)}),
		records.RegionID: gt.Pack(records.RegionID, gt.Region(nil, nil)),
	}
	return gt.Archive{Kind: archive.Cell, Records: inCell, BlockSize: 2048, Scattered: true}.Bytes(),
		gt.Archive{Kind: archive.Portal, Records: inPortal}.Bytes()
}

func TestReadsGrowNoFasterThanADungeon(t *testing.T) {
	readsOf := func(own, others int) int {
		cell, portal := dungeons(others, own, others, others, others, others)
		rooms, reads, err := countRooms(cell, portal, 0x10110100)
		if err != nil || rooms != own+5*others {
			t.Fatal(rooms, err)
		}
		for block, times := range reads {
			if times > 1 {
				t.Fatalf("%+v was read %d times", block, times)
			}
		}
		return len(reads)
	}
	if tenth, whole := readsOf(420, 100), readsOf(4200, 1000); whole > 10*tenth {
		t.Errorf("%d reads, against %d for a tenth of the rooms", whole, tenth)
	}
}

func TestAStoppedReadingEndsItsTask(t *testing.T) {
	portal := gt.IslandFile(t, "client_portal.dat")
	var failure error
	reading := Start([]File{{"client_portal.dat", int64(len(portal))}}, func(files records.Files) (int64, error) {
		var n int64
		n, failure = io.Copy(io.Discard, files.Portal.Whole())
		return n, failure
	})
	_, _, _ = reading.Next(nil)
	if wanted, _, err := reading.Next(portal[:blockSize]); err != nil || wanted.Start != blockSize {
		t.Fatal(wanted, err)
	}
	reading.Stop()
	gt.MustSay(t, failure, "stopped")
}

func inBlocks(data []byte) *blocks {
	fetch := func(b Block) ([]byte, error) { return data[b.Start:][:b.Length], nil }
	return &blocks{size: int64(len(data)), fetch: fetch, held: map[int64][]byte{}}
}

func TestBlocksGiveTheFilesBytesAndStayFull(t *testing.T) {
	data := make([]byte, (mostBlocks+1)*blockSize+7)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it never fails
	large := inBlocks(data)
	got := make([]byte, len(data))
	n, err := large.ReadAt(got, 3)
	if !errors.Is(err, io.EOF) || !bytes.Equal(got[:n], data[3:]) || len(large.held) != mostBlocks {
		t.Error(n, err, len(large.held))
	}
	small := data[:blockSize+7]
	if err := iotest.TestReader(io.NewSectionReader(inBlocks(small), 0, int64(len(small))), small); err != nil {
		t.Error(err)
	}
}
