package session

import (
	"math"

	"slopelab/internal/present/link"
	"slopelab/internal/present/share"
)

// shortLink is the link to an excerpt, with the words that offer it and that explain it.
type shortLink struct {
	address, offer, remark, caveat string
}

// shortLinkBeside has no offer unless the whole link is long. That is empty if it could not be made.
func (h *held) shortLinkBeside(whole, base string, view link.View) shortLink {
	length := len(whole)
	if whole == "" {
		length = math.MaxInt32
	}
	if length <= link.LongestSure || h.startsFromTrace(view) {
		return shortLink{}
	}
	excerpt, err := share.PackExcerpt(h.unbrokenRuns(), view.Tick)
	if err != nil {
		return shortLink{} // the whole link has its own warning or error
	}
	address := base + excerpt.Fragment(excerpt.View(h.first(), view))
	return shortLink{address, excerpt.Offer(len(address), length), excerpt.Remark(view.Tick), excerpt.Caveat()}
}
