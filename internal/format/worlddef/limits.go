package worlddef

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
	"slopelab/physics"
)

// The limits on what a person writes. A piece of the game's world has only the engine's own.
const (
	mostObjects   = 5000
	mostRooms     = 2000
	mostBuildings = 256
	mostModels    = 1000
	mostChanges   = 1000
	mostPolygons  = 200_000 // with a model counted each time that it is placed

	leastSize   = 0.01 // m
	largestSize = 200  // m
	leastScale  = 0.01
	mostScale   = 100
	longestName = 40
)

// Extent is how far from zero a fixture's coordinates may lie, in metres.
type Extent float32

// The game's dungeons reach far beyond their landblocks, so places and rooms have the wider extent.
const (
	NarrowExtent Extent = 1000
	WideExtent   Extent = 2000
)

// Extent is that of a fixture on its own ground. The plan may be nil.
func (p *Plan) Extent() Extent {
	if p != nil && len(p.Rooms) > 0 {
		return WideExtent
	}
	return NarrowExtent
}

func (e Extent) check(field string, point mgl32.Vec3) *Fault {
	return within(field, float32(-e), float32(e), point[:]...)
}

// checkLimits needs the references to be sound.
func (p *Plan) checkLimits(e Extent) *Fault {
	return cmp.Or(
		atMost("objects", len(p.Objects), mostObjects),
		atMost("rooms", len(p.Rooms), mostRooms),
		atMost("buildings", len(p.Buildings), mostBuildings),
		atMost("models", len(p.Models), mostModels),
		atMost("changes", len(p.Changes), mostChanges),
		p.checkModels(e),
		eachOf("objects", p.Objects, func(o *Object) *Fault { return cmp.Or(o.Pose.check(e), o.Collider.check(e), checkScale(o.Scale)) }),
		eachOf("buildings", p.Buildings, func(b *Building) *Fault { return cmp.Or(b.Pose.check(e), b.Collider.check(e)) }),
		eachOf("rooms", p.Rooms, func(r *Room) *Fault { return cmp.Or(r.Pose.check(e), r.Collider.check(e), r.checkHull()) }),
		eachOf("changes", p.Changes, func(c *Change) *Fault { return c.check(e) }),
		p.checkPolygonCount(),
	)
}

// checkModels lets off the game's own, which may well have a cylinder of no height.
func (p *Plan) checkModels(e Extent) *Fault {
	for _, m := range p.Models {
		if fault := m.check(e); fault != nil && ModelID(m.Name) == 0 {
			return fault.in("models." + m.Name)
		}
	}
	return nil
}

func (p *Plan) checkPolygonCount() *Fault {
	sizes := map[string]int{}
	sizeOf := func(s Collider) (polygons int) {
		for _, mesh := range s.meshes() {
			polygons += len(mesh.Polygons)
		}
		return polygons + len(s.Parts) + len(s.AllRounds()) + sizes[s.Model]
	}
	for _, m := range p.Models {
		sizes[m.Name] = sizeOf(m.Collider)
	}
	total := 0
	for _, s := range p.shapes() {
		total += sizeOf(s.Collider)
	}
	if total > mostPolygons {
		return faultf("objects", "with the rooms and buildings they come to %s polygons and other shapes, but at most %s are allowed",
			text.Grouped(total), text.Grouped(mostPolygons))
	}
	return nil
}

func (p *Pose) check(e Extent) *Fault {
	return cmp.Or(
		e.check("position", p.Position),
		within("rotation", -2, 2, p.Rotation.W, p.Rotation.X(), p.Rotation.Y(), p.Rotation.Z()),
		checkTurn(p.Turn),
	)
}

func checkTurn(turn float32) *Fault { return within("turn", -360, 360, turn) }

func checkScale(scale Scale) *Fault {
	return within("scale", leastScale, mostScale, cmp.Or(float32(scale), 1))
}

func checkSize(field string, sizes ...float32) *Fault {
	return within(field, leastSize, largestSize, sizes...)
}

func (c *Change) check(e Extent) *Fault {
	fault := cmp.Or(checkTurn(c.Turn), checkScale(c.Scale))
	if c.Position != nil {
		return cmp.Or(fault, e.check("position", *c.Position))
	}
	return fault
}

func (s *Collider) check(e Extent) *Fault {
	fault := cmp.Or(
		s.each(e.checkRound),
		eachOf("parts", s.Parts, func(part *physics.Part) *Fault {
			pose := poseOf(part.Frame)
			return cmp.Or(pose.check(e), checkScale(Scale(part.Scale)), e.checkCorners(part.Mesh))
		}),
		e.checkCorners((*physics.Mesh)(s.Mesh)),
	)
	if s.Box != nil {
		return cmp.Or(fault, checkSize("box", s.Box[:]...))
	}
	return fault
}

func (e Extent) checkRound(r Round) *Fault {
	for _, size := range r.Sizes() {
		if fault := checkSize(size.Field, *size.Value); fault != nil {
			return fault
		}
	}
	field, at := r.anchor()
	return e.check(field, at)
}

func (e Extent) checkCorners(mesh *physics.Mesh) *Fault {
	for i := 0; mesh != nil && i < len(mesh.Polygons); i++ {
		for _, corner := range mesh.Polygons[i] {
			if fault := e.check("", corner); fault != nil {
				return fault.inItem("polygons", i)
			}
		}
	}
	return nil
}

// isNameCharacter keeps out whatever could be read as markup, as names go into explanations.
func isNameCharacter(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r) || strings.ContainsRune(" -_'", r)
}

func checkName(field, name string) *Fault {
	isOdd := func(r rune) bool { return !isNameCharacter(r) }
	if utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, isOdd) {
		return faultf(field, "%s is not allowed; a name is at most %d letters, digits, spaces, hyphens, underscores and apostrophes", text.Quote(name), longestName)
	}
	return nil
}
