package reader

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"testing"
	"testing/iotest"

	"slopelab/internal/format/worlddef"
	gt "slopelab/internal/game/gametest"
)

func fileOf(name string, data []byte) File {
	return File{name, int64(len(data)), bytes.NewReader(data)}
}

func island(t *testing.T) (cell, portal File) {
	return fileOf("CLIENT_CELL_1.DAT", gt.IslandFile(t, "client_cell_1.dat")), fileOf("client_portal.dat", gt.IslandFile(t, "client_portal.dat"))
}

func TestCheckGivesTheIterationOrTheFault(t *testing.T) {
	cell, _ := island(t)
	if iteration, err := Check(cell); iteration != 5 || err != nil {
		t.Error(iteration, err)
	}
	_, err := Check(File{"Client_Portal.dat", cell.Size, cell.Data})
	gt.MustSay(t, err, "Client_Portal.dat is really client_cell_1.dat")
	_, err = Check(File{cell.Name, cell.Size / 2, cell.Data})
	gt.MustSay(t, err, "is cut short")
}

func TestAPlaceComesAsAPiece(t *testing.T) {
	cell, portal := island(t)
	read, err := Place(cell, portal, 0x67460021)
	if err != nil || !read.Files.Island || len(read.Warnings) > 0 {
		t.Fatal(err, read.Files, read.Warnings)
	}
	if piece, err := worlddef.ParsePiece(read.JSON); err != nil || len(piece.Landblocks) != 9 {
		t.Error(err)
	}
	_, err = Place(cell, portal, 0xA9B40019)
	gt.MustSay(t, err, "there is no landblock 0xA9B4")
}

func TestAModelComesAsAPiece(t *testing.T) {
	cell, portal := island(t)
	read, err := Model(cell, portal, 0x020031E3)
	if err != nil {
		t.Fatal(err)
	}
	if piece, err := worlddef.ParsePiece(read.JSON); err != nil || piece.Models[0].Name != "0x020031E3" || len(piece.Models[0].Cylinders) == 0 {
		t.Errorf("%v: %s", err, read.JSON)
	}
	_, err = Model(cell, portal, 0x02000001)
	gt.MustSay(t, err, "0x02000001", "not in the file")
	_, err = Model(cell, portal, 0x0D000001)
	gt.MustSay(t, err, "0x0D000001 is not a model")
}

// vanishing has only its first block.
type vanishing struct{ io.ReaderAt }

func (v vanishing) ReadAt(into []byte, offset int64) (int, error) {
	if offset > 0 {
		return 0, errors.New("it has gone")
	}
	return v.ReaderAt.ReadAt(into, offset)
}

func TestAFailedReadIsNotTakenForDamage(t *testing.T) {
	cell, portal := island(t)
	portal.Data = vanishing{portal.Data}
	_, err := Place(cell, portal, 0x67460021)
	gt.MustSay(t, err, "cannot read client_portal.dat: it has gone")
}

func TestBlocksGiveTheFilesBytesAndKeepFew(t *testing.T) {
	data := make([]byte, (mostBlocks+1)*blockSize+7)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it never fails
	large := inBlocks(fileOf("", data))
	got := make([]byte, len(data))
	n, err := large.ReadAt(got, 3)
	if !errors.Is(err, io.EOF) || !bytes.Equal(got[:n], data[3:]) || len(large.held) > mostBlocks {
		t.Error(n, err, len(large.held))
	}
	small := fileOf("", data[:blockSize+7])
	if err := iotest.TestReader(io.NewSectionReader(inBlocks(small), 0, small.Size), data[:small.Size]); err != nil {
		t.Error(err)
	}
}
