package main

import (
	"strings"
	"testing"

	"slopelab/internal/game/archive"
	gt "slopelab/internal/game/gametest"
	"slopelab/internal/reference"
)

func TestGameReportsOnTheFolderGivenOrTheVariables(t *testing.T) {
	t.Setenv(gameVariable, reference.Island("rewritten"))
	for want, args := range map[string][]string{
		"client_cell_1.dat: 83,968 bytes, iteration 5 (not the last retail one, which is 982)\n  terrain        122 read\n": {"game", reference.Island()},
		"client_cell_1.dat: 55,296 bytes": {"game"},
	} {
		got := slopelab("", args...)
		if got.status != 0 || !strings.Contains(got.stdout, want) || !strings.HasSuffix(got.stdout, "Read 201 records, and none failed.\n") {
			t.Errorf("%+v", got)
		}
		if !strings.HasSuffix(got.stderr, "100%\n") || strings.Contains(got.stderr, "\r") {
			t.Errorf("the progress was %q", got.stderr)
		}
	}
}

func TestGameListsTheFirstFailuresAndExits1(t *testing.T) {
	cell, portal := gt.IslandArchive(t, archive.Cell), gt.IslandArchive(t, archive.Portal)
	portal.Records[0xFFFF0001] = gt.Pack(2072)
	for k := range uint32(45) {
		portal.Filler = append(portal.Filler, 0x02F00000+k)
	}
	folder := gt.Folder(t, map[string][]byte{"client_cell_1.dat": cell.Bytes(), "client_portal.dat": portal.Bytes()})
	got := slopelab("", "game", folder)
	for _, want := range []string{
		"iteration 2072 (the last retail one)", "13 read, 45 failed", "Read 201 records, with 45 failures:\n",
		"  client_portal.dat, record 0x02F00000: it ends too soon", "  and 5 more\n",
	} {
		if got.status != 1 || !strings.Contains(got.stdout, want) || strings.Contains(got.stdout, folder) {
			t.Errorf("want %q: %+v", want, got)
		}
	}
}

func TestGameExits2WithoutTheFiles(t *testing.T) {
	t.Setenv(gameVariable, "")
	for want, args := range map[string][]string{
		"set SLOPELAB_GAME": {"game"}, "lacks client_cell_1.dat": {"game", t.TempDir()}, "takes FOLDER": {"game", "Asheron's", "Call"},
	} {
		if got := slopelab("", args...); got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("want %q: %+v", want, got)
		}
	}
	if got := slopelab("", "game", "--help"); !strings.Contains(got.stdout, "Examples:\n  slopelab game") {
		t.Errorf("%+v", got)
	}
}
