package placing

import (
	"testing"
	"time"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/records"
	"slopelab/physics"
)

// meteredIsland is the island in files that count their reads.
type meteredIsland struct {
	cell, portal gt.Meter
}

// newMeteredIsland gives each index that many more records. They lie among the island's own, so
// that it takes many nodes to find those. Both files are padded to 1 GB.
func newMeteredIsland(t testing.TB, filler uint32) *meteredIsland {
	cell, portal := gt.IslandArchive(t, archive.Cell), gt.IslandArchive(t, archive.Portal)
	for k := range filler {
		cell.Filler = append(cell.Filler, k<<16|0x8000+k>>16)
		portal.Filler = append(portal.Filler, (1+k%20)<<24|k/20)
	}
	return &meteredIsland{gt.Meter{Data: cell.Bytes()}, gt.Meter{Data: portal.Bytes()}}
}

func (m *meteredIsland) openVillage(t testing.TB) {
	cell, cellErr := archive.Open("cell", &m.cell, gigabyte, archive.Cell)
	portal, portalErr := archive.Open("portal", &m.portal, gigabyte, archive.Portal)
	if cellErr != nil || portalErr != nil {
		t.Fatal(cellErr, portalErr)
	}
	landblocks := mustLoad(t, records.Files{Cell: cell, Portal: portal}, village)
	if _, err := physics.NewPlace(village.Landblock(), landblocks); err != nil {
		t.Fatal(err)
	}
}

type cost struct{ reads, bytes, allocated int }

func (m *meteredIsland) cost(t testing.TB) cost {
	allocated := gt.Allocated(func() { m.openVillage(t) })
	return cost{m.cell.Reads + m.portal.Reads, m.cell.Bytes + m.portal.Bytes, allocated}
}

const (
	hugeIndex = 1_000_000
	gigabyte  = 1 << 30
)

func TestAPlaceCostsAboutTheSameInHugeFiles(t *testing.T) {
	filler := uint32(hugeIndex)
	if testing.Short() {
		filler /= 10
	}
	small, huge := newMeteredIsland(t, 0).cost(t), newMeteredIsland(t, filler).cost(t)
	t.Logf("the island: %+v; huge files: %+v", small, huge)
	// At worst, each record has a leaf of the index and its parent to itself.
	if huge.reads > 3*small.reads || huge.bytes > 3*small.bytes || huge.allocated > small.allocated*3/2 {
		t.Error("the huge files cost too much more")
	}
}

// The two take turns, so that they meet the same heap and the same noise.
func BenchmarkOpenPlaceInHugeFiles(b *testing.B) {
	small, huge := newMeteredIsland(b, 0), newMeteredIsland(b, hugeIndex)
	timed := func(files *meteredIsland) float64 {
		start := time.Now()
		files.openVillage(b)
		return time.Since(start).Seconds()
	}
	var inSmall, inHuge float64
	for b.Loop() {
		inSmall += timed(small)
		inHuge += timed(huge)
	}
	b.ReportMetric(1000*inSmall/float64(b.N), "island-ms")
	b.ReportMetric(1000*inHuge/float64(b.N), "huge-ms")
	b.ReportMetric(inHuge/inSmall, "ratio")
}
