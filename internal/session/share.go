package session

import (
	"fmt"

	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
	"slopelab/trace"
)

// fragment is the link to a view that has been settled. It holds the fixture as it is.
func (h *held) fragment(view link.View) (string, error) {
	if h.startsFromTrace(view) {
		r, view, err := h.tickFromTrace(view)
		if err != nil {
			return "", err
		}
		return link.Encode(r.Fixture).Fragment(view, trace.Hash(r.Frames)), nil
	}
	if h.encoded == nil {
		h.encoded = new(link.Encode(h.first().Fixture))
	}
	if lesson.IsUntouched(*h.encoded, view) {
		return view.Lesson.Fragment(), nil
	}
	return h.encoded.Fragment(view, h.hash), nil
}

// addressBar is empty for a capture, and for a fixture that is too slow to pack on every edit or
// too long for a browser.
func (h *held) addressBar(view link.View) string {
	const mostEntries, mostText, mostCharacters = 5000, 400_000, 60_000
	if h.playback != nil {
		return ""
	}
	if f := h.first().Fixture; len(f.Polygons)+len(f.Inputs) > mostEntries || f.Plan != nil && len(h.json) > mostText {
		return ""
	}
	fragment, err := h.fragment(view)
	if err != nil || len(fragment) > mostCharacters {
		return ""
	}
	return fragment
}

// startsFromTrace reports whether a view's tick began in a state of the user's trace, which no link holds.
func (h *held) startsFromTrace(view link.View) bool {
	return h.restarts != nil && h.recording != nil && view.Tick > 0
}

// tickFromTrace is such a tick as a run of its own, and the view that shows it there.
func (h *held) tickFromTrace(view link.View) (*run.Run, link.View, error) {
	f, err := edit.StartIn(h.first().Fixture, h.first().Before(view.Tick).State, view.Tick-1)
	if err != nil {
		return nil, view, err
	}
	f.Ticks = 1
	f.Name = fmt.Sprintf("%s, tick %d of a client's trace", share.Title(h.first().Fixture), view.Tick)
	f.Note = fmt.Sprintf("It starts in the state that the client logged for tick %d, so tick 1 here is its tick %d.", view.Tick-1, view.Tick)
	view.Tick = 1
	view.EachTick = false
	view.Range = nil
	view.Map = ""
	r, err := run.Simulate(f)
	return r, view, err
}

// pack gives what a reader needs to see a view that has been settled, and the view to send with it.
func (h *held) pack(view link.View, byReference bool) (payload *share.Payload, sent link.View, err error) {
	shown := h.first()
	switch {
	case h.startsFromTrace(view):
		if shown, view, err = h.tickFromTrace(view); err == nil {
			payload, err = share.Pack([]*run.Run{shown}, byReference)
		}
	case byReference, share.NeedsWholePlace(shown.Fixture, view):
		payload, err = share.Pack(h.unbrokenRuns(), true)
	case h.payload == nil: // a cut-out is slow to make
		payload, err = share.Pack(h.unbrokenRuns(), byReference)
		h.payload = payload
	default:
		payload = h.payload
	}
	if err != nil {
		return nil, view, err
	}
	return payload, payload.View(shown, view), nil
}

// aboutRestarts tells a thread's reader what the ticks began from.
func (h *held) aboutRestarts(view link.View) string {
	switch {
	case h.startsFromTrace(view):
		return fmt.Sprintf("Each tick here starts in the state that %s logged for the tick before. The link holds tick %d alone, as its tick 1.", h.runs[1].Label, view.Tick)
	case h.restarts != nil && h.recording == nil:
		return fmt.Sprintf("Each tick here starts in the state that the run under %s had after the tick before.", h.runs[1].Label)
	}
	return ""
}

// ShareRequest asks for the link to a view, starting with the address Base.
type ShareRequest struct {
	Runs        int       `json:"runs"`
	View        link.View `json:"view"`
	Base        string    `json:"base"`
	ByReference bool      `json:"byReference"` // a place is named, and not cut out
	Excerpt     bool      `json:"excerpt"`     // the Offer is taken, if there is one
}

// ShareReply has no link if that would be too long.
type ShareReply struct {
	Link     string   `json:"link"`
	Markdown string   `json:"markdown"`
	Caveat   string   `json:"caveat"` // about a place
	Warnings []string `json:"warnings"`
	// Offer describes a shorter link with fewer ticks, if the whole one is long.
	Offer string `json:"offer"`
	// NeedsWholePlace is true if there is no choice of a cut-out.
	NeedsWholePlace bool `json:"needsWholePlace"`
}

func (s *Session) share(r *ShareRequest) (*ShareReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	base, err := link.Base(r.Base)
	if err != nil {
		return nil, err
	}
	view := h.settle(r.View)
	reply, sent, err := h.wholeLink(base, view, r.ByReference)
	var short shortLink
	if !r.ByReference {
		short = h.shortLinkBeside(reply.Link, base, view)
	}
	remark := ""
	switch reply.Offer = short.offer; {
	case r.Excerpt && short.offer != "":
		reply.Link, reply.Caveat, remark = short.address, short.caveat, short.remark
	case err != nil && short.offer == "":
		return nil, err
	case err != nil:
		reply.Warnings = []string{"No link can hold all of it: " + err.Error() + "."}
	default:
		remark = s.mapReading(r.Runs, sent)
	}
	h.warnOfLink(reply, base)
	reply.Markdown = share.Markdown(h.first(), view.Tick, reply.Link, h.aboutRestarts(view), remark)
	return reply, nil
}

// wholeLink gives an empty reply with an error.
func (h *held) wholeLink(base string, view link.View, byReference bool) (reply *ShareReply, sent link.View, err error) {
	payload, sent, err := h.pack(view, byReference)
	if err != nil {
		return &ShareReply{}, sent, err
	}
	fragment := payload.Fragment(sent)
	if view.Lesson != nil && lesson.IsUntouched(link.Encode(payload.Fixture), sent) {
		fragment = view.Lesson.Fragment()
	}
	reply = &ShareReply{Link: base + fragment, Caveat: payload.Caveat(), NeedsWholePlace: share.NeedsWholePlace(h.first().Fixture, view)}
	if reply.NeedsWholePlace {
		reply.Caveat += " To send a cut-out, leave Survey."
	}
	return reply, sent, nil
}

// warnOfLink also withdraws a link that is too long to be worth sending.
func (h *held) warnOfLink(reply *ShareReply, base string) {
	if warning := share.LengthWarning(reply.Link); warning != "" {
		reply.Warnings = append(reply.Warnings, warning)
	}
	if len(reply.Link) > link.LongestOffered {
		reply.Link = ""
	}
	if reply.Link != "" && link.IsLocal(base) {
		reply.Warnings = append(reply.Warnings, "This link is local only: others must paste it into their own slopelab. "+
			"To link to a hosted page, give its address as “Links start with” in Share.")
	}
	if h.recording != nil {
		reply.Warnings = append(reply.Warnings, "Your trace is not in the link; attach its file.")
	}
}

// location writes where the first run's body is at a tick, for @teleloc.
func (s *Session) location(r *TickRequest) (*TextReply, error) {
	h, err := s.simulated(r.Runs)
	if err != nil {
		return nil, err
	}
	return &TextReply{Text: share.Location(h.first(), h.clamp(r.Tick))}, nil
}
