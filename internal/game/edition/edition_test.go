package edition_test

import (
	"testing"

	"slopelab/fixture"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/edition"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/game/records"
)

func TestOnlyTheIslandsOwnBytesAreTheIsland(t *testing.T) {
	cell := gt.IslandFile(t, "client_cell_1.dat")
	portal := gt.IslandFile(t, "client_portal.dat")
	check := func(want fixture.Files) {
		t.Helper()
		files := records.Files{Cell: gt.Open(t, archive.Cell, cell), Portal: gt.Open(t, archive.Portal, portal)}
		if got := edition.Of(files); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	check(fixture.Files{Cell: 5, Portal: 7, Island: true})
	portal[0]++
	check(fixture.Files{Cell: 5, Portal: 7})
}
