package edit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/worlddef"
	"slopelab/physics"
)

// newObjects are those that the editor offers. The creature has a human's spheres.
var newObjects = []worlddef.Object{
	{Name: "cylinder", Collider: worlddef.Collider{Rounds: worlddef.Rounds{Cylinders: []physics.Cylinder{{Radius: 0.4, Height: 3}}}}},
	{Name: "ball", Collider: worlddef.Collider{Rounds: worlddef.Rounds{Balls: []physics.Ball{{Radius: 0.8}}}}},
	{Name: "creature", Creature: true, Collider: worlddef.Collider{Rounds: worlddef.Rounds{Balls: []physics.Ball{
		{Centre: mgl32.Vec3{0, 0, 0.475}, Radius: 0.48}, {Centre: mgl32.Vec3{0, 0, 1.35}, Radius: 0.48},
	}}}},
	{Name: "box", Collider: worlddef.Collider{Box: &mgl32.Vec3{1, 1, 1}}},
	{Name: "wall", Collider: worlddef.Collider{Box: &mgl32.Vec3{0.2, 4, 2.5}}},
}

// addObject takes the name of one of newObjects; "model" and a piece's JSON; or "dump" and its text.
func addObject(f *fixture.Fixture, tick int, kind, value string) (notice string, err error) {
	switch kind {
	case "model":
		return "", addModel(f, tick, value)
	case "dump":
		return addDump(f, tick, []byte(value))
	}
	i := slices.IndexFunc(newObjects, func(o worlddef.Object) bool { return o.Name == kind })
	if i < 0 {
		return "", fmt.Errorf("there is no kind of object %s", text.Quote(kind))
	}
	o := newObjects[i]
	if o.Pose, err = spotAhead(f, tick, o.Collider); err != nil {
		return "", err
	}
	if o.Box == nil {
		o.Turn = 0
	}
	put(f, o, nil)
	return "", nil
}

func addModel(f *fixture.Fixture, tick int, json string) error {
	piece, err := worlddef.ParsePiece([]byte(json))
	if err != nil || len(piece.Models) != 1 {
		return errors.New("the game's files did not give one model")
	}
	model := piece.Models[0]
	if !model.IsSolid() {
		return fmt.Errorf("the model %s has nothing solid, so a body would pass through it", model.Name)
	}
	spot, err := spotAhead(f, tick, model.Collider)
	if err == nil {
		put(f, worlddef.Object{Pose: worlddef.Pose{Position: spot.Position}, Collider: worlddef.Collider{Model: model.Name}}, &model)
	}
	return err
}

// put numbers a name that is taken. The object's model, if it has one, goes in too.
func put(f *fixture.Fixture, o worlddef.Object, model *worlddef.Model) {
	p := f.Plan.Clone()
	name := o.Name
	isTaken := func(other worlddef.Object) bool { return other.Name == o.Name }
	for n := 2; name != "" && slices.ContainsFunc(p.Objects, isTaken); n++ {
		o.Name = fmt.Sprintf("%s %d", name, n)
	}
	p.Objects = append(p.Objects, o)
	if model != nil && !slices.ContainsFunc(p.Models, func(m worlddef.Model) bool { return m.Name == model.Name }) {
		p.Models = append(p.Models, *model)
	}
	f.Plan = p
}
