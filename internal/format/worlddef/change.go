package worlddef

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/physics"
)

// Change alters one of a place's own objects, which it names by its model and by where it stood.
type Change struct {
	Model uint32     `json:"model" required:"true"`
	At    mgl32.Vec3 `json:"at" required:"true"`

	Position *mgl32.Vec3 `json:"position,omitzero"` // nil leaves it there
	Turn     float32     `json:"turn,omitzero"`     // degrees, on top of its own rotation
	Scale    Scale       `json:"scale,omitzero"`    // in place of its own; 0 keeps that
	Hidden   bool        `json:"hidden,omitzero"`
	Removed  bool        `json:"removed,omitzero"`
}

// Names reports whether the change is about an object of a model at a position.
func (c *Change) Names(model uint32, position mgl32.Vec3) bool {
	const slack = 0.01 // m, so that a position may be typed
	gap := position.Sub(c.At)
	return model == c.Model && max(mgl32.Abs(gap[0]), mgl32.Abs(gap[1]), mgl32.Abs(gap[2])) <= slack
}

// slot is an entry of a home's list.
type slot struct {
	home
	index int
}

// change finds every object before it changes any, so that none is taken for another. A change that
// names no object does nothing: a cut-out may lack it.
func (s *site) change(changes []Change) *Fault {
	slots := s.slotsOf(changes)
	for i, at := range slots {
		if at.objects == nil {
			continue
		}
		if fault := s.changeOne(&changes[i], at); fault != nil {
			return fault.inItem("changes", i)
		}
	}
	for _, at := range slots {
		if at.objects != nil {
			*at.objects = slices.DeleteFunc(*at.objects, func(o physics.Object) bool { return o.Model == nil })
		}
	}
	return nil
}

// slotsOf gives each object to the first change that names it and has none yet.
func (s *site) slotsOf(changes []Change) []slot {
	slots := make([]slot, len(changes))
	for _, h := range s.homes() {
		for index, o := range *h.objects {
			for i := range changes {
				if slots[i].objects == nil && changes[i].Names(o.Model.ID, o.Frame.Origin.Add(h.corner)) {
					slots[i] = slot{h, index}
					break
				}
			}
		}
	}
	return slots
}

// changeOne leaves an object with no model in the slot of one that goes.
func (s *site) changeOne(c *Change, at slot) *Fault {
	o := (*at.objects)[at.index]
	(*at.objects)[at.index] = physics.Object{}
	if c.Removed {
		return nil
	}
	to := at.home
	if c.Position != nil {
		var found bool
		if to, found = s.homeAt(*c.Position, 0); !found {
			return nowhere(*c.Position)
		}
		o.Frame.Origin = c.Position.Sub(to.corner)
	}
	o.Frame.Rotation = Pose{Rotation: o.Frame.Rotation, Turn: c.Turn}.frame(mgl32.Vec3{}).Rotation
	o.Scale = cmp.Or(float32(c.Scale), o.Scale)
	switch {
	case c.Hidden:
		o.ListedBy = &[]physics.CellID{}
	case c.Position != nil || c.Turn != 0: // the rules of listing ignore scale
		o.ListedBy = nil
	}
	if to.objects == at.objects {
		(*at.objects)[at.index] = o
	} else {
		*to.objects = append(*to.objects, o)
	}
	return nil
}

// Unmatched lists the changes that name no object of a place.
func (p *Plan) Unmatched(place *physics.World) (unmatched []Change) {
	if len(p.Changes) == 0 {
		return nil
	}
	for i, at := range siteOf(place).slotsOf(p.Changes) {
		if at.objects == nil {
			unmatched = append(unmatched, p.Changes[i])
		}
	}
	return unmatched
}
