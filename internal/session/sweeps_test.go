package session

import (
	"os"
	"strings"
	"testing"
)

func testSweepsCall(t *testing.T, p *page) {
	data, err := os.ReadFile("../study/recording/testdata/capture-island.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	right, _, _ := strings.Cut(string(data), "\n")
	right += "\n"
	wrong := strings.Replace(right, `"collisionNormalValid":true`, `"collisionNormalValid":false`, 1)
	elsewhere := strings.Replace(right, `"cellId":1732641024`, `"cellId":305397761`, 1)
	p.bring([]byte(right + elsewhere + wrong))

	replayed := func(files CaptureFiles) *SweepsReply {
		for request := (SweepsRequest{Runs: p.runs, Files: files}); ; {
			reply := call[SweepsReply](p, "sweeps", request)
			request.Unreadable = ""
			switch {
			case reply.Verdict != "":
				return reply
			case reply.Wanted != nil && reply.Wanted.Island:
				call[RebuildReply](p, "rebuild", RebuildRequest{Runs: p.runs}) // which has the place read
			case reply.Wanted != nil:
				request.Unreadable = "the files are damaged"
			}
		}
	}
	reply := replayed(CaptureFiles{})
	contains(t, reply.Verdict, "1 sweep departs. Replayed 2 of 3 sweeps")
	contains(t, reply.Spots[0].Words, "differs only in collisionNormal")
	equal(t, reply.NeedsFiles, true)
	chosen := call[RebuildReply](p, "rebuild", RebuildRequest{Runs: p.runs, Sweep: &reply.Spots[0].Sweep})
	contains(t, chosen.Result, `"collisionNormal": null`)

	reply = replayed(CaptureFiles{Own: true, IslandInUse: true})
	contains(t, reply.Remarks[0], "the files are damaged")
	equal(t, reply.NeedsFiles, false)
}
