package audit

import (
	"slices"
	"testing"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/records"
)

func TestEveryRecordOfManyBatchesIsCountedOnce(t *testing.T) {
	cell, portal := gt.IslandArchive(t, archive.Cell), gt.IslandArchive(t, archive.Portal)
	for k := range uint32(5000) {
		id := 0x01F00000 + k
		portal.Records[id] = gt.Pack(id, gt.SolidMesh())
		if k%100 == 0 {
			portal.Records[id] = gt.Pack(id)
		}
		portal.Filler = append(portal.Filler, 0x06000000+k) // pictures are not read
	}
	var progress []int
	report := Run(records.Files{Cell: cell.Open(t), Portal: portal.Open(t)}, func(done, total int) {
		progress = append(progress, 100*done/total)
	})
	if meshes := report.Files[1].Counts[0]; meshes != (Count{records.MeshKind, 26 + 4950, 50}) {
		t.Errorf("%+v", meshes)
	}
	if report.Failures != 50 || len(report.First) != maxListed {
		t.Fatalf("%d failures, of which %d are listed", report.Failures, len(report.First))
	}
	gt.MustSay(t, report.First[1], "client_portal.dat, record 0x01F00064")
	if !slices.IsSorted(progress) || len(progress) < 4 || progress[len(progress)-1] != 100 {
		t.Error(progress)
	}
}

func TestADamagedIndexAndMissingTablesAreFailures(t *testing.T) {
	cell := gt.IslandFile(t, "client_cell_1.dat")
	gt.Poke(cell, gt.RootAt, 1<<30)
	files := records.Files{Cell: gt.Open(t, archive.Cell, cell), Portal: gt.Archive{Kind: archive.Portal}.Open(t)}
	report := Run(files, func(int, int) {})
	want := []string{"client_cell_1.dat, record 0xFFFF0001", "records 0x00000000 to 0xFFFFFFFF", "client_portal.dat, record 0xFFFF0001", "0x13000000"}
	if report.Failures != len(want) {
		t.Fatal(report.First)
	}
	for i, phrase := range want {
		gt.MustSay(t, report.First[i], phrase)
	}
}
