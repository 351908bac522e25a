package session

import (
	"os"
	"strings"
	"testing"
)

func TestARecordIsRebuiltWithTheFilesThatHaveItsPlace(t *testing.T) {
	const inTheHall = `"cellId":1732641024` // 0x67460100
	for name, c := range map[string]struct {
		capture, cell string
		request       RebuildRequest
		note, notice  string
	}{
		"no files":          {capture: "dungeon", note: "stand-in world"},
		"the island":        {capture: "island", note: "from the sample island's files"},
		"own files":         {capture: "island", request: RebuildRequest{Files: CaptureFiles{Own: true}}, note: "from the game's files"},
		"the island in use": {capture: "island", request: RebuildRequest{Files: CaptureFiles{Own: true, IslandInUse: true}}, note: "from the sample island's files"},
		"files that failed": {capture: "island", request: RebuildRequest{Files: CaptureFiles{Own: true}, StandIn: true}, note: "stand-in world"},
		"no cell":           {capture: "island", cell: "0", request: RebuildRequest{Files: CaptureFiles{Own: true}}, note: "stand-in world", notice: "0x00000000"},
	} {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile("../study/recording/testdata/capture-" + c.capture + ".jsonl")
			if err != nil {
				t.Fatal(err)
			}
			if c.cell != "" {
				data = []byte(strings.ReplaceAll(string(data), inTheHall, `"cellId":`+c.cell))
			}
			p := withOtherFiles(t)
			p.bring(data)
			c.request.Runs = p.runs
			reply := call[RebuildReply](p, "rebuild", c.request)
			contains(t, reply.Notice, c.notice)
			equal(t, reply.Notice == "", c.notice == "")

			p.fixture = reply.Fixture
			p.bring([]byte(reply.Result))
			contains(t, p.shown.Note, c.note)
			// Only the real place has the wall that stopped the island's body.
			equal(t, p.shown.Difference.First < 0, p.shown.AtPlace || c.capture == "dungeon")
		})
	}
}

func TestARecordAsksForItsOwnRoom(t *testing.T) {
	data, err := os.ReadFile("../study/recording/testdata/capture-island.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	p := withOtherFiles(t)
	p.bring([]byte(strings.ReplaceAll(string(data), "1732641024", "1732641279")))
	_, err = tryWithFiles[RebuildReply](p, "rebuild", RebuildRequest{Runs: p.runs})
	contains(t, err, "cannot open 0x674601FF")
}
