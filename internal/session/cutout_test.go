package session

import (
	"bytes"
	"strings"
	"testing"

	"slopelab/internal/present/link"
	"slopelab/internal/reference"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/run"
)

// cutOutOfTheDungeon gives the texts of a walk into a tree.
func cutOutOfTheDungeon(t *testing.T) (piece, whole string) {
	t.Helper()
	f := reference.Parse(t, `{"place": "0x01B50100", "files": {"cell": 5, "portal": 7, "island": true}, "ticks": 30, "body": {"position": [33, -59, 0.005]}, "inputs": [{"tick": 1, "move": [-4, 0]}]}`)
	f.World = reference.World(t, reference.Island(), f.Place)
	r, err := run.Simulate(f)
	if err != nil {
		t.Fatal(err)
	}
	cutOut, err := cut.Out([]*run.Run{r}, cut.Roomy)
	if err != nil {
		t.Fatal(err)
	}
	return string(cutOut.JSON()), string(f.JSON())
}

func (p *page) share(byReference bool) (*ShareReply, *link.Link) {
	p.t.Helper()
	shared := call[ShareReply](p, "share", ShareRequest{Runs: p.runs, View: p.view, Base: "https://example.org", ByReference: byReference})
	opened, err := link.Parse(shared.Link)
	if err != nil {
		p.t.Fatal(err)
	}
	return shared, opened
}

func TestACutOutOpensWithNoFilesAndIsSharedEitherWay(t *testing.T) {
	piece, whole := cutOutOfTheDungeon(t)
	p := visit(t, piece)
	equal(t, p.shown.Warnings, []string{"this place is on the sample island, which is invented and is not in the game's world"})
	shared, opened := p.share(false)
	contains(t, shared.Caveat, "holds a piece of the sample island")
	contains(t, shared.Markdown, "> Warning: this place is on the sample island, which is invented")
	equal(t, string(opened.Fixture.JSON()), piece)
	shared, opened = p.share(true)
	contains(t, shared.Caveat, "names a place on the sample island")
	equal(t, string(opened.Fixture.JSON()), whole)
	equal(t, opened.Hash, p.shown.Hash)
}

func TestARunThatEndsAtTheEdgeSaysSoAndPromisesNoHashOfTheWholePlace(t *testing.T) {
	piece, _ := cutOutOfTheDungeon(t)
	p := visit(t, piece)
	p.set("heading", "90")
	contains(t, p.shown.Warnings, "would pass the edge of this cut-out on tick 16")
	equal(t, p.shown.Last, 15)
	_, opened := p.share(true)
	equal(t, opened.Hash, "")
}

func TestALongLinkWarnsAndAVeryLongOneOffersTheFile(t *testing.T) {
	for inputs, want := range map[int]string{600: "a Discord message holds only 2,000", 1200: "may not make a link of it", 4000: "Share the fixture file instead"} {
		f := reference.Parse(t, `{"ticks": 9, "body": {"position": [1, 1, 1]}, "inputs": [`+strings.Repeat(`{"tick": 1},`, inputs)+`]}`)
		for i := range f.Inputs {
			f.Inputs[i].Tick = 1 + i*i*7919%99991
		}
		p := visit(t, string(f.JSON()))
		shared := call[ShareReply](p, "share", ShareRequest{Runs: p.runs, View: p.view, Base: "https://example.org"})
		contains(t, shared.Warnings, want)
		equal(t, shared.Link == "", inputs > 1200)
	}
}

func TestAPlaceWithChangedObjectsSaysSoInItsTitle(t *testing.T) {
	piece, _ := cutOutOfTheDungeon(t)
	p := visit(t, piece)
	before := p.shown.Title
	p.set("add.box", "")
	equal(t, p.shown.Title, before+" (objects edited)")
}

func TestTheFileOfAMomentOpensAtThatMoment(t *testing.T) {
	p := visit(t, "#preset=stairs-up&tick=20&step=4&compare=ace&view=top")
	file := call[ExportReply](p, "export", ExportRequest{Runs: p.runs, View: p.view, Format: "json"}).Bytes()
	reader := visit(t, string(file))
	equal(t, reader.view, p.view)
	equal(t, reader.fixture, p.fixture)
}

func TestATickThatStartsFromATraceIsSharedAsItIsShown(t *testing.T) {
	p := visit(t, "#preset=glide-45&eachTick=1&tick=9&step=12")
	p.bring(aceTrace(t))
	shown := p.moment()
	shared, _ := p.share(false)
	contains(t, shared.Markdown, "(retail, one tick at a time)")
	contains(t, shared.Markdown, "starts in the state that mine.jsonl logged")
	for _, address := range []string{shared.Link, shown.Fragment} {
		reader := visit(t, address)
		equal(t, reader.held[reader.runs].first().Frames[1].State, p.held[p.runs].first().Frames[9].State)
		equal(t, reader.moment().Step, shown.Step)
		equal(t, strings.TrimPrefix(reader.moment().Headline, "Tick 1"), strings.TrimPrefix(shown.Headline, "Tick 9"))
	}
}

func TestACrashedClientIsNotTheSameAndIsNotExplained(t *testing.T) {
	p := visit(t, "glide-45")
	p.bring(bytes.Join(bytes.SplitAfter(aceTrace(t), []byte("\n"))[:3], nil))
	contains(t, p.shown.Difference.Verdict, "they are not the same")
	equal(t, p.shown.Difference.First, 3)
	reply := &BlameReply{}
	for len(reply.Lines) == 0 {
		reply = call[BlameReply](p, "blame", BlameRequest{p.runs})
	}
	contains(t, reply.Lines[0], "not explained, as it ends after tick 2")
}

func testGoOn(t *testing.T, _ *page) {
	piece, whole := cutOutOfTheDungeon(t)
	p := visit(t, piece)
	equal(t, p.shown.AtEdge, false)
	p.set("heading", "90")
	equal(t, p.shown.AtEdge, true)
	equal(t, call[FixtureReply](p, "goOn", GoOnRequest{Fixture: piece}).Fixture, "")

	p.own = otherFiles
	_, err := tryWithFiles[FixtureReply](p, "goOn", GoOnRequest{Fixture: piece, OwnFiles: true})
	contains(t, err, "from other game files")

	call[OpenReply](p, "openStart", StartRequest{"door"})
	equal(t, call[FixtureReply](p, "goOn", GoOnRequest{Fixture: piece}).Fixture, whole)
}
