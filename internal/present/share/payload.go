package share

import (
	"fmt"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/present/link"
	"slopelab/internal/study/cut"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// Payload is what is sent of some runs: a fixture, and the hash of its trace if that is known.
type Payload struct {
	Fixture *fixture.Fixture
	Hash    string

	cutOut *run.Run // nil unless it was cut out here
}

// Pack makes a cut-out of a place, or with byReference a place of a cut-out. Any other fixture goes
// as it is.
func Pack(runs []*run.Run, byReference bool) (*Payload, error) {
	return pack(runs, byReference, cut.Roomy)
}

func pack(runs []*run.Run, byReference bool, room cut.Room) (*Payload, error) {
	first := runs[0]
	p := &Payload{Fixture: first.Fixture}
	if goesOnThere := byReference && first.IsAtEdge(); first.IsFinished() && !goesOnThere {
		p.Hash = trace.Hash(first.Frames)
	}
	switch {
	case byReference && first.Fixture.IsAtPlace():
		p.Fixture = cut.Whole(first.Fixture)
		if files := first.Fixture.FilesInUse(); files != (fixture.Files{}) {
			p.Fixture.Files = &files
		}
	case first.Fixture.NeedsGameFiles():
		var err error
		if p.Fixture, err = cut.Out(runs, room); err != nil {
			return nil, err
		}
		if p.cutOut, err = run.Begin(p.Fixture, run.Reuse{}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// NeedsWholePlace is true of a view that a cut-out would change.
func NeedsWholePlace(f *fixture.Fixture, view link.View) bool {
	return view.ShowsSurvey() && f.NeedsGameFiles()
}

// View is the view that shows the receiver the step that the sender sees in a run.
func (p *Payload) View(shown *run.Run, view link.View) link.View {
	if p.cutOut != nil && view.Step != link.Unset {
		view.Step = cut.Step(shown.Inspect(view.Tick), shown.InspectIn(p.cutOut, view.Tick), view.Step)
	}
	return view
}

// Fragment is the link from its # on.
func (p *Payload) Fragment(view link.View) string {
	return link.Encode(p.Fixture).Fragment(view, p.Hash)
}

// File is the fixture's JSON, which opens at the view as a link would.
func (p *Payload) File(view link.View) []byte {
	f := p.Fixture.Clone()
	f.View = strings.Join(view.Parameters(), "&")
	return f.JSON()
}

// Caveat tells the sender what the receiver gets, or needs. It is empty away from a place.
func (p *Payload) Caveat() string {
	f := p.Fixture
	onTheIsland := f.Files != nil && f.Files.Island
	switch {
	case !f.IsAtPlace():
		return ""
	case f.NeedsGameFiles() && onTheIsland:
		return "It names a place on the sample island, which every slopelab has."
	case f.NeedsGameFiles():
		return "It only names the place, so whoever opens it needs the game's files."
	case onTheIsland:
		return "It is a cut-out: it holds a piece of the sample island, and opens with no game files."
	}
	return "It is a cut-out: it holds a piece of the game's geometry, and opens with no game files."
}

// LengthWarning is empty for a link that any app will take.
func LengthWarning(address string) string {
	length := text.Grouped(len(address))
	switch {
	case len(address) > link.LongestOffered:
		return fmt.Sprintf("The link has %s characters, and past 8,000 it is likely to be cut. Share the fixture file instead.", length)
	case len(address) > link.LongestSure:
		return fmt.Sprintf("The link has %s characters, and past 4,000 an issue thread may not make a link of it.", length)
	case len(address) > link.MaxLength:
		return fmt.Sprintf("The link has %s characters. That suits an issue thread, but a Discord message holds only 2,000.", length)
	}
	return ""
}
