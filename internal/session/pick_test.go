package session

import (
	"testing"

	"slopelab/internal/present/link"
)

func init() {
	testsOfCalls["pick"] = func(t *testing.T, p *page) {
		at := p.held[p.runs].first().Frames[3].Position
		picked := p.pickFromAbove(at[0]+0.5, at[1])
		equal(t, picked.Name, "Terrain")
		equal(t, picked.StartAt, "")
		_, err := try[PickReply](p.Session, "pick", PickRequest{Runs: p.runs, View: p.view})
		contains(t, err, "three numbers")
	}
}

func (p *page) pickFromAbove(x, y float32) *PickReply {
	p.t.Helper()
	return call[PickReply](p, "pick", PickRequest{p.runs, p.view, []float32{x, y, 3000}, []float32{0, 0, -1}})
}

func TestAClickMovesTheStartOnlyInEdit(t *testing.T) {
	plain := visit(t, `{"ticks": 5, "body": {"position": [12, 12, 0]}}`)
	equal(t, plain.pickFromAbove(13, 12).StartAt, "")
	plain.view.Tab = "edit"
	equal(t, plain.pickFromAbove(13.00012, 12).StartAt, "13 12 0")

	p := visit(t, `{"ticks": 5, "body": {"position": [12, 12, 0]},
		"objects": [{"name": "crate", "position": [14, 12, 0], "box": [1, 1, 0.5]}]}`)
	picked := p.pickFromAbove(14, 12)
	equal(t, picked.Name, "Object “crate”")
	equal(t, picked.StartAt, "")
	p.view.Tab = "edit"
	p.view.Object = p.pickFromAbove(14, 12).Object
	equal(t, p.pickFromAbove(14, 12).StartAt, "14 12 0.5 "+p.held[p.runs].first().Frames[0].Cell.String())

	p.view.Lesson = &link.Place{Lesson: 1, Step: 1}
	equal(t, p.pickFromAbove(14, 12).StartAt, "")
	p.view.Lesson = nil
	call[LoadReply](p, "startDrive", StartDriveRequest{Runs: p.runs, Driven: 99})
	p.runs = 99
	equal(t, p.pickFromAbove(14, 12).StartAt, "")
}
