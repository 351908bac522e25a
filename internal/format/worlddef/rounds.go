package worlddef

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/tagged"
	"slopelab/physics"
)

// This file is the record of each kind of round. Reading, limits, editing and cutting ask it, so
// that none of them lists the kinds.

// Rounds is the solids of a shape that are not made of polygons.
type Rounds struct {
	Cylinders []physics.Cylinder `json:"cylinders" most:"1000"`
	Balls     []physics.Ball     `json:"balls" most:"1000"`
}

// Round is one of them.
type Round interface {
	// Sizes are those that a person may change.
	Sizes() []Size
	// Reach is how far it goes from its frame's origin, as seen from above.
	Reach() float32
	// Meets reports whether the engine could find a sphere to touch it.
	Meets(sphere physics.Ball) bool
	// anchor is where it stands, and the name of that field.
	anchor() (field string, at mgl32.Vec3)
}

// Size is a length of a round, in metres.
type Size struct {
	Field  string
	Value  *float32
	Slider float32 // where an editor's slider ends
}

// RoundsOf is a model's.
func RoundsOf(m *physics.Model) Rounds { return Rounds{m.Cylinders, m.Balls} }

// PlacedRounds is those that a placement collides by, where they stand in the world.
func PlacedRounds(p *physics.Placement) Rounds { return Rounds{p.Cylinders, p.Balls} }

// AsModel has only the rounds.
func (r Rounds) AsModel() *physics.Model {
	return &physics.Model{Cylinders: r.Cylinders, Balls: r.Balls}
}

// CloneRounds lets the sizes be changed.
func (r Rounds) CloneRounds() Rounds { return Rounds{slices.Clone(r.Cylinders), slices.Clone(r.Balls)} }

// Colliding keeps the one kind that the engine tests.
func (r Rounds) Colliding() Rounds {
	if len(r.Cylinders) > 0 {
		return Rounds{Cylinders: r.Cylinders}
	}
	return Rounds{Balls: r.Balls}
}

// each visits them all, and gives the first fault with its place in the lists.
func (r Rounds) each(visit func(Round) *Fault) *Fault {
	return cmp.Or(
		eachOf("cylinders", r.Cylinders, func(c *physics.Cylinder) *Fault { return visit((*cylinder)(c)) }),
		eachOf("balls", r.Balls, func(b *physics.Ball) *Fault { return visit((*ball)(b)) }),
	)
}

// AllRounds points into the lists.
func (r Rounds) AllRounds() (all []Round) {
	_ = r.each(func(round Round) *Fault {
		all = append(all, round)
		return nil
	})
	return all
}

var roundRules = []tagged.Rule{
	tagged.Reads(func(c cylinderRecord) (physics.Cylinder, error) {
		return physics.Cylinder{Radius: c.Radius, Height: c.Height, Base: c.Base}, nil
	}),
	tagged.Writes(func(c physics.Cylinder) cylinderRecord { return cylinderRecord{c.Radius, c.Height, c.Base} }),

	tagged.Reads(func(b ballRecord) (physics.Ball, error) { return physics.Ball{Radius: b.Radius, Centre: b.Centre}, nil }),
	tagged.Writes(func(b physics.Ball) ballRecord { return ballRecord{b.Radius, b.Centre} }),
}

type cylinder physics.Cylinder

type cylinderRecord struct {
	Radius float32    `json:"radius" required:"true"`
	Height float32    `json:"height" required:"true"`
	Base   mgl32.Vec3 `json:"base"`
}

func (c *cylinder) anchor() (string, mgl32.Vec3) { return "base", c.Base }
func (c *cylinder) Sizes() []Size                { return []Size{{"radius", &c.Radius, 3}, {"height", &c.Height, 4}} }
func (c *cylinder) Reach() float32               { return c.Base.Vec2().Len() + c.Radius }

// Meets goes by the engine's own test, which has square shoulders.
func (c *cylinder) Meets(sphere physics.Ball) bool {
	q := sphere.Centre.Sub(c.Base)
	return q.Vec2().Len() <= c.Radius+sphere.Radius && mgl32.Abs(c.Height/2-q.Z()) <= c.Height/2+sphere.Radius
}

type ball physics.Ball

type ballRecord struct {
	Radius float32    `json:"radius" required:"true"`
	Centre mgl32.Vec3 `json:"centre"`
}

func (b *ball) anchor() (string, mgl32.Vec3) { return "centre", b.Centre }
func (b *ball) Sizes() []Size                { return []Size{{"radius", &b.Radius, 3}} }
func (b *ball) Reach() float32               { return b.Centre.Vec2().Len() + b.Radius }

func (b *ball) Meets(sphere physics.Ball) bool {
	reach := sphere.Radius + mgl32.Abs(b.Radius)
	return sphere.Centre.Sub(b.Centre).LenSqr() <= reach*reach
}
