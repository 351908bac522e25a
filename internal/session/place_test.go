package session

import (
	"errors"
	"fmt"
	"testing"

	"slopelab/internal/game/gametest"
	"slopelab/internal/game/reader"
	"slopelab/internal/reference"
	"slopelab/trace"
)

const (
	onTheGreen   = "0x67460021 [108 12.5 15.005] 1 0 0 0"
	atATree      = "0x01B50100 [33 -59 0.005] 0.707107 0 0 0.707107"
	namesNoFiles = `{"place": "0x67460021", "ticks": 1, "body": {"position": [108, 12, 16]}}`
	// otherFiles have the island's records, but are not its files.
	otherFiles = "rewritten"
)

// tryWithFiles is try, but it provides missing places as the page does.
func tryWithFiles[Reply any](p *page, name string, request any) (*Reply, error) {
	for {
		reply, err := try[Reply](p.Session, name, request)
		var missing *MissingPlace
		if !errors.As(err, &missing) || !missing.Island && p.own == "" {
			return reply, err
		}
		if err := p.provide(missing); err != nil {
			return nil, err
		}
	}
}

func (p *page) provide(missing *MissingPlace) error {
	folder := p.own
	if missing.Island {
		folder = ""
	}
	_, err := p.readFolder(folder, GameRequest{Cell: new(int64(missing.Cell)), Island: missing.Island})
	return err
}

func (p *page) gameFiles(folder string) (files []reader.File, data [][]byte) {
	for i, name := range []string{"client_cell_1.dat", "client_portal.dat"} {
		data = append(data, gametest.IslandFile(p.t, folder, name))
		files = append(files, reader.File{Name: name, Size: int64(len(data[i]))})
	}
	return files, data
}

func (p *page) readFolder(folder string, request GameRequest) (*GameReply, error) {
	files, data := p.gameFiles(folder)
	request.Files = files
	reply, err := try[GameReply](p.Session, "readGame", request)
	for err == nil && reply.Wanted != nil {
		block := data[reply.Wanted.File][reply.Wanted.Start:][:reply.Wanted.Length]
		reply, err = try[GameReply](p.Session, "giveBlock", BlockRequest{upload: upload{block}})
	}
	return reply, err
}

func (p *page) paste(text string, islandInUse bool) *OpenReply {
	p.t.Helper()
	opened := call[OpenReply](p, "open", OpenRequest{upload: upload{[]byte(text)}, IslandInUse: islandInUse})
	p.show(opened.Fixture, nil)
	return opened
}

func withOtherFiles(t *testing.T) *page { return &page{Session: New(), t: t, own: otherFiles} }

func missingOf(t *testing.T, err error) MissingPlace {
	t.Helper()
	var missing *MissingPlace
	if !errors.As(err, &missing) {
		t.Fatalf("no place is missing: %v", err)
	}
	return *missing
}

func testOpenStart(t *testing.T, p *page) {
	start := call[CatalogueReply](p, "catalogue", Nothing{}).Starts[0]
	opened := call[OpenReply](p, "openStart", StartRequest{start.Name})
	p.show(opened.Fixture, nil)
	equal(t, opened.View.Tick, 53)
	equal(t, p.shown.Title, "Sample island: "+start.Title)
	equal(t, p.shown.Island, true)
}

func testReadGame(t *testing.T, p *page) {
	reply, err := p.readFolder(otherFiles, GameRequest{Model: new(int64(0x020031E3))})
	equal(t, err, nil)
	p.set("add.model", reply.Model)
	contains(t, p.fixture, "0x020031E3")
	_, err = p.readFolder(otherFiles, GameRequest{Model: new(int64(0x02000001))})
	contains(t, err, "not in the file")
	_, err = p.readFolder(otherFiles, GameRequest{Cell: new(int64(0xA9B40019))})
	contains(t, err, "there is no landblock 0xA9B4")
	equal(t, len(p.places), 0)

	p.own = otherFiles
	for landblock := range mostPlaces + 1 {
		p.paste(fmt.Sprintf("0x%X0001 [1 1 0]", []int{0x6645, 0x6646, 0x6745, 0x6746, 0x6747}[landblock]), false)
	}
	equal(t, len(p.places), mostPlaces)
}

// A reading that is given up, or whose files are replaced, leaves no part of a place behind.
func testGiveBlock(t *testing.T, p *page) {
	files, data := p.gameFiles(otherFiles)
	for name, request := range map[string]any{"release": ReleaseRequest{77}, "forgetPlaces": Nothing{}} {
		wanted := call[GameReply](p, "readGame", GameRequest{Reading: 77, Files: files, Cell: new(int64(0x67460021))}).Wanted
		for range 5 {
			wanted = call[GameReply](p, "giveBlock", BlockRequest{upload{data[wanted.File][wanted.Start:][:wanted.Length]}, 77}).Wanted
		}
		call[Nothing](p, name, request)
		_, err := try[GameReply](p.Session, "giveBlock", BlockRequest{Reading: 77})
		equal(t, err, ErrGone)
		equal(t, len(p.places), 0)
	}
}

func testForgetPlaces(t *testing.T, p *page) {
	p.own = otherFiles
	onIsland := p.paste(onTheGreen, true)
	own := p.paste(onTheGreen, false)
	call[Nothing](p, "forgetPlaces", Nothing{})
	_, err := try[MomentReply](p.Session, "moment", MomentRequest{Runs: p.runs})
	equal(t, err, ErrGone)
	_, err = try[LoadReply](p.Session, "load", LoadRequest{Runs: 90, Fixture: own.Fixture})
	equal(t, missingOf(t, err), MissingPlace{Cell: 0x67460021})
	_, err = try[LoadReply](p.Session, "load", LoadRequest{Runs: 91, Fixture: onIsland.Fixture})
	equal(t, err, nil)
}

func TestAMissingPlaceSaysWhoseItIs(t *testing.T) {
	const inHoltburg = "0xA9B40019 [84 7.1 94.005]"
	noting := func(files string) string { return `{"files": ` + files + ", " + namesNoFiles[1:] }
	for _, c := range []struct {
		pasted      string
		islandInUse bool
		want        MissingPlace
	}{
		{onTheGreen, false, MissingPlace{0x67460021, false, true}},
		{onTheGreen, true, MissingPlace{0x67460021, true, true}},
		{inHoltburg, true, MissingPlace{0xA9B40019, false, false}},
		{namesNoFiles, false, MissingPlace{0x67460021, false, true}},
		{namesNoFiles, true, MissingPlace{0x67460021, true, true}},
		{noting(`{"cell": 982}`), true, MissingPlace{0x67460021, false, false}},
		{noting(`{"island": true}`), false, MissingPlace{0x67460021, true, false}},
	} {
		_, err := try[OpenReply](New(), "open", OpenRequest{upload: upload{[]byte(c.pasted)}, IslandInUse: c.islandInUse})
		if got := missingOf(t, err); got != c.want {
			t.Errorf("%s: %+v", c.pasted, got)
		}
	}
}

func TestALocationOpensAtItsFirstObstacleWithItsNotices(t *testing.T) {
	p := withOtherFiles(t)
	equal(t, p.paste(atATree, false).View.Tick, 8)
	equal(t, p.shown.OwnFiles, true)
	equal(t, reference.Parse(t, p.fixture).Files.Portal, 2)
	contains(t, p.paste("0x67460021 [308 12.5 7.58]", false).Warnings, "corrected to 0x68460021")
	p.paste(onTheGreen, true)
	contains(t, p.shown.Warnings, "on the sample island")
}

func TestAFixtureOpenedOnTheIslandSaysSoInItsText(t *testing.T) {
	p := withOtherFiles(t)
	equal(t, reference.Parse(t, p.paste(namesNoFiles, true).Fixture).Files.Island, true)
	equal(t, reference.Parse(t, p.paste(namesNoFiles, false).Fixture).Files, nil)
}

func TestOtherFilesThanAFixturesGiveAWarning(t *testing.T) {
	p := withOtherFiles(t)
	p.paste(`{"files": {"cell": 982, "portal": 2072}, `+namesNoFiles[1:], false)
	contains(t, p.shown.Warnings, "but yours are 2 and 2")
}

func TestAPlaceFromTheReaderGivesTheSameTrace(t *testing.T) {
	p := withOtherFiles(t)
	for i, c := range reference.IslandCases(t, reference.Island()) {
		if i%10 != 0 {
			continue
		}
		frames, err := trace.Run(c.Fixture)
		equal(t, err, nil)
		p.paste(string(c.Fixture.JSON()), false)
		equal(t, p.shown.Hash, trace.Hash(frames))
	}
}

func TestALocationWhereNothingSticksSaysSo(t *testing.T) {
	p := visit(t, "glide-45")
	for _, location := range []string{onTheGreen, atATree} {
		p.paste(location, true)
		equal(t, p.shown.NeverSticks, location == onTheGreen)
	}
}
