package session

import (
	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
)

// fragment is the link to a view that has been settled. It holds the fixture as it is.
func (h *held) fragment(view link.View) string {
	if h.encoded == nil {
		h.encoded = new(link.Encode(h.first().Fixture))
	}
	if lesson.IsUntouched(*h.encoded, view) {
		return view.Lesson.Fragment()
	}
	return h.encoded.Fragment(view, h.hash)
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
	fragment := h.fragment(view)
	if len(fragment) > mostCharacters {
		return ""
	}
	return fragment
}

// pack makes the cut-out of a place only once.
func (h *held) pack(byReference bool) (parcel *share.Parcel, err error) {
	if byReference && h.first().Fixture.Place != 0 {
		return share.Pack(h.unbrokenRuns(), byReference)
	}
	if h.parcel == nil {
		h.parcel, err = share.Pack(h.unbrokenRuns(), false)
	}
	return h.parcel, err
}

// ShareRequest asks for the link to a view, starting with the address Base.
type ShareRequest struct {
	Runs        int       `js:"runs"`
	View        link.View `js:"view"`
	Base        string    `js:"base"`
	ByReference bool      `js:"byReference"` // a place is named, and not cut out
}

// ShareReply has no link if that would be too long.
type ShareReply struct {
	Link     string   `js:"link"`
	Markdown string   `js:"markdown"`
	Caveat   string   `js:"caveat"` // about a place
	Warnings []string `js:"warnings"`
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
	parcel, err := h.pack(r.ByReference)
	if err != nil {
		return nil, err
	}
	view := h.settle(r.View)
	reply := &ShareReply{Link: base + h.fragment(view), Caveat: parcel.Caveat()}
	if parcel.Fixture.Place != 0 {
		if h.restarts != nil {
			view.Step = link.Unset // only the steps of unbroken runs are matched with a cut-out's
		}
		reply.Link = base + link.Encode(parcel.Fixture).Fragment(parcel.View(view), parcel.Hash)
	}
	if warning := share.LengthWarning(reply.Link); warning != "" {
		reply.Warnings = append(reply.Warnings, warning)
	}
	switch {
	case len(reply.Link) > link.LongestOffered:
		reply.Link = ""
	case link.IsLocal(base):
		reply.Warnings = append(reply.Warnings, "This link is local only: others must paste it into their own slopelab. "+
			"To link to a hosted page, give its address as “Links start with” in Share.")
	}
	if h.recording != nil {
		reply.Warnings = append(reply.Warnings, "Your trace is not in the link; attach its file.")
	}
	reply.Markdown = share.Markdown(h.first(), view.Tick, reply.Link)
	return reply, nil
}
