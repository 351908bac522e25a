package edit

import "slopelab/fixture"

// flag is a true-or-false field of the body.
type flag struct {
	id, label string
	at        func(*fixture.Body) *bool
}

var groundedFlag = flag{"grounded", "Start on the ground nearest to z", func(b *fixture.Body) *bool { return &b.Grounded }}

var bodyFlags = []flag{
	{"gravity", "Gravity", func(b *fixture.Body) *bool { return &b.Gravity }},
	{"edgeSlide", "Edge slide", func(b *fixture.Body) *bool { return &b.EdgeSlide }},
	{"sledding", "Sledding", func(b *fixture.Body) *bool { return &b.Sledding }},
	{"inelastic", "Inelastic", func(b *fixture.Body) *bool { return &b.Inelastic }},
}

func findFlag(id string) (flag, bool) {
	for _, candidate := range append([]flag{groundedFlag}, bodyFlags...) {
		if candidate.id == id {
			return candidate, true
		}
	}
	return flag{}, false
}
