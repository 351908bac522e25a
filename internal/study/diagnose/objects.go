package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"slopelab/internal/base/order"
	"slopelab/internal/format/location"
	"slopelab/physics"
)

// objectChanges are mistakes in one object, among those nearest to where some failures begin.
func (s *Search) objectChanges(failing []int) (changes []Change) {
	const mostFailures = 3
	for _, i := range spread(failing, mostFailures) {
		for _, p := range s.objectsNear(i) {
			name := objectName(p)
			unlisted := ofObject(p, "making "+name+" solid where it is not listed", listEverywhere)
			unlisted.IsUnlisted = true
			for _, c := range []Change{
				ofObject(p, "leaving out "+name, hide),
				unlisted,
				ofObject(p, "leaving out the scale of "+name, func(o *physics.Object, _ surroundings) { o.Scale = 1 }),
			} {
				if !slices.ContainsFunc(changes, func(other Change) bool { return other.slot == c.slot }) {
					changes = append(changes, c)
				}
			}
		}
	}
	return changes
}

func (s *Search) objectsNear(i int) []physics.Placement {
	mostObjects := 4
	if len(s.trials) == 1 {
		mostObjects = 16
	}
	t := s.trials[i]
	frame, _ := t.Observed.Index(s.outcomes[i].fails)
	body := t.Observed.Frames[max(frame-1, 0)].Position
	_, origin := t.start.World.Landblocks()
	distance := func(p physics.Placement) float32 {
		return p.Frame.Origin.Add(location.Corner(p.Home.Landblock(), origin)).Sub(body).Len()
	}
	objects := slices.DeleteFunc(slices.Collect(t.start.World.Placements()), func(p physics.Placement) bool { return p.Building })
	order.Stable(objects, func(a, b physics.Placement) int { return cmp.Compare(distance(a), distance(b)) })
	return objects[:min(len(objects), mostObjects)]
}

func objectName(p physics.Placement) string {
	switch {
	case p.Name != "":
		return "“" + p.Name + "”"
	case p.Model.ID != 0:
		return fmt.Sprintf("object 0x%08X", p.Model.ID)
	}
	return "the polygons"
}

func ofObject(p physics.Placement, name string, edit func(*physics.Object, surroundings)) Change {
	c := ofObjects(name, func(o *physics.Object, around surroundings) {
		if around.home == p.Home && o.Frame.Origin == p.Frame.Origin && o.Name == p.Name && o.Model.ID == p.Model.ID {
			edit(o, around)
		}
	})
	c.slot = fmt.Sprint(name, p.Home, p.Frame.Origin)
	c.Object = &p
	c.ObjectName = objectName(p)
	return c
}
