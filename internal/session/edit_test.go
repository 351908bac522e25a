package session

import (
	"errors"
	"testing"

	"slopelab/fixture"
	"slopelab/internal/study/edit"
)

func testFormCall(t *testing.T, p *page) {
	sections := call[FormReply](p, "form", FormRequest{Fixture: p.fixture, Open: []string{"Title and note"}}).Sections
	equal(t, sections[0].Fields, []edit.Field{})
	equal(t, sections[3].Fields[0].Value, "glide-45")
}

func testEditCall(t *testing.T, p *page) {
	contains(t, call[FixtureReply](p, "edit", EditRequest{Fixture: p.fixture, ID: "speed", Value: "2"}).Fixture, `"move": [0, 2]`)
	_, err := try[FixtureReply](p.Session, "edit", EditRequest{Fixture: p.fixture, ID: "speed", Value: "fast"})
	contains(t, err, `Held speed: "fast"`)
}

func testParseCall(t *testing.T, p *page) {
	contains(t, call[FixtureReply](p, "parse", ParseRequest{`{"Ticks":2,"body":{"position":[1,1,1]},}`}).Fixture, `"ticks": 2,`)
	_, err := try[FixtureReply](p.Session, "parse", ParseRequest{"{\n\"ticks\": x}"})
	place, _ := errors.AsType[*fixture.Error](err)
	equal(t, place.Line, 2)
}

func testStartFromCall(t *testing.T, p *page) {
	contains(t, call[FixtureReply](p, "startFrom", TickRequest{p.runs, 3}).Fixture, `"ticks": 27`)
}

func testStartDriveCall(t *testing.T, p *page) {
	p.bring(aceTrace(t))
	driven := call[LoadReply](p, "startDrive", StartDriveRequest{p.runs, 2, 9}).Runs
	equal(t, driven.Last, 2)
	equal(t, len(driven.Series), 1)
	equal(t, p.moment().Tick, 3)
}

func testDriveCall(t *testing.T, p *page) {
	call[LoadReply](p, "startDrive", StartDriveRequest{p.runs, 1, 9})
	stepped := call[DriveReply](p, "drive", DriveRequest{9, &edit.Keys{Right: 1, Speed: 4, Azimuth: -90}})
	equal(t, *stepped, DriveReply{Tick: 2, Dt: 1.0 / 30})
	contains(t, call[DriveReply](p, "drive", DriveRequest{Runs: 9}).Fixture, `{"tick": 2, "move": [4, 0]}`)
}

func testFindModelCall(t *testing.T, p *page) {
	for _, typed := range []string{"0x0200001A", " 0X0200001a", "0200001a"} {
		equal(t, *call[FindModelReply](p, "findModel", FindModelRequest{p.fixture, typed}), FindModelReply{ID: 0x0200001A})
	}
	_, err := p.findModel(&FindModelRequest{p.fixture, "0xA9B40019"})
	contains(t, err.Error(), "is not a model's id")
}
