package session

import (
	"slices"
	"strings"
	"testing"

	"slopelab/internal/present/link"
	"slopelab/internal/present/quantity"
	"slopelab/internal/present/scene"
	"slopelab/internal/study/edit"
)

const inTheCellar = "0x67460103 [38.5 39 12.425] 1 0 0 0"

func (p *page) search(radius float32, tick int) *SurveyReply {
	p.view.Tab, p.view.Survey = "survey", &link.Survey{Radius: radius, Tick: tick}
	for {
		if reply := call[SurveyReply](p, "survey", SurveyRequest{p.runs, p.view}); reply.Progress == 1 {
			return reply
		}
	}
}

func (p *page) openFinding(number int) {
	opened := call[FindingReply](p, "openFinding", FindingRequest{p.runs, p.view, number})
	p.view.Tick, p.view.Survey = opened.Tick, opened.Survey
	p.show(opened.Fixture, nil)
}

func (p *page) draws(name string) bool {
	return slices.ContainsFunc(p.moment().Items, func(item scene.Item) bool { return item.Quantity == name })
}

func testSurvey(t *testing.T, p *page) {
	p.view.Tab, p.view.Survey = "survey", &link.Survey{Radius: 3, Tick: 20}
	equal(t, p.draws(quantity.Reached), false) // as in a frame, which never searches
	reply := p.search(3, 20)
	equal(t, reply.Headline, "Nothing was found within 3 m of the body at tick 20.")
	equal(t, p.surveying.Area.Centre, p.held[p.runs].first().Frames[20].Position)
	equal(t, p.draws(quantity.Reached), true)
	contains(t, p.moment().Fragment, "tab=survey&survey=3,20")

	p.view.Tab = "state"
	equal(t, p.draws(quantity.Reached), false)

	p.view.Tab, p.view.Survey = "survey", &link.Survey{Radius: 1000}
	_, err := try[SurveyReply](p.Session, "survey", SurveyRequest{p.runs, p.view})
	contains(t, err, "from 1 to 300 m")
}

func testOpenFinding(t *testing.T, p *page) {
	p.paste(inTheCellar, true)
	found := p.search(3, 0).Findings
	equal(t, found[0].Name, "1 · trap")
	equal(t, found[0].IsOpen, false)
	equal(t, p.draws(quantity.Finding), true)

	p.openFinding(1)
	contains(t, p.moment().Headline, "wedged")
	_, err := try[FindingReply](p.Session, "openFinding", FindingRequest{p.runs, p.view, len(found) + 1})
	contains(t, err, "no finding")
}

func TestTheLinkToAFindingReopensItsSurvey(t *testing.T) {
	for _, skill := range []string{"", "3"} {
		p := visit(t, "glide-45")
		p.paste(inTheCellar, true)
		p.set(edit.RunSkill, skill)
		want := p.search(3, 2)
		begun := p.surveying
		p.openFinding(1)
		want.Findings[0].IsOpen = true
		want.Headline = strings.Replace(want.Headline, "the body at tick 2", "the start", 1)
		equal(t, call[SurveyReply](p, "survey", SurveyRequest{p.runs, p.view}), want)
		equal(t, p.surveying == begun, true)

		shared := call[ShareReply](p, "share", ShareRequest{Runs: p.runs, View: p.view, Base: "https://example.com/"})
		equal(t, shared.NeedsWholePlace, true)
		reader := visit(t, "glide-45")
		reader.view = reader.paste(shared.Link, false).View
		got := &SurveyReply{}
		for got.Progress < 1 {
			got = call[SurveyReply](reader, "survey", SurveyRequest{reader.runs, reader.view})
		}
		equal(t, got, want)
	}
}

func TestASurveyTakesTheSecondRulesToCompareWith(t *testing.T) {
	p := visit(t, "crag-at-seam")
	equal(t, len(p.search(8, 0).Findings), 0)
	p.view.Compare = "ace"
	p.show(p.fixture, nil)
	contains(t, p.search(8, 0).Findings[0].Sentence, "objects-stop-at-block")
}

func TestAClickOnAMarkNamesItsFinding(t *testing.T) {
	p := visit(t, "glide-45")
	p.paste(inTheCellar, true)
	p.search(3, 0)
	at := p.surveying.Findings()[0].Position
	pick := func() *PickReply {
		return call[PickReply](p, "pick", PickRequest{p.runs, p.view, []float32{at[0], at[1], at[2] + 50}, []float32{0, 0, -1}})
	}
	equal(t, pick().Finding, 1)
	equal(t, strings.Contains(pick().Facts[0], "stuck"), true)
	p.view.Hidden = []string{quantity.Finding}
	equal(t, pick().Finding, 0)
}
