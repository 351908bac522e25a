package edit

import (
	"errors"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
)

func setObject(f *fixture.Fixture, id, value string) error {
	o, name, err := objectOfField(f, id)
	if err != nil {
		return err
	}
	switch name {
	case "name":
		o.name = strings.TrimSpace(value)
	case "hidden":
		o.hidden = value == "true"
	case "remove":
		o.removed = true
	case "restore":
		if o.own != ofThePlace {
			return errors.New("only an object of the place can be put back")
		}
		o.settings = settings{position: o.change.At, scale: o.givenScale}
	default:
		return setObjectNumber(f, id, value)
	}
	o.store(f)
	return nil
}

func setObjectNumber(f *fixture.Fixture, id, value string) error {
	knob, err := FindKnob(f, id)
	if err != nil {
		return err
	}
	x, err := knob.Parse(value)
	if err == nil && x == 0 && strings.HasSuffix(id, "-scale") { // a fixture would take it for no scale
		err = errors.New("the scale must be above 0; hide the object instead")
	}
	if err == nil {
		knob.Set(f, x)
	}
	return err
}

// dragObject keeps an outdoor object's height above the terrain, unless it is being lifted.
func dragObject(f *fixture.Fixture, key string, to mgl32.Vec3, lifted bool) error {
	o, err := findObject(f, key)
	if err != nil {
		return err
	}
	world, err := f.NewWorld()
	if err != nil {
		return err
	}
	const onTheGround = 1 // m
	from, onto := world.TerrainAt(o.position[0], o.position[1]), world.TerrainAt(to[0], to[1])
	height := o.position[2] - from.HeightAt(o.position[0], o.position[1])
	isLevel := !lifted && mgl32.Abs(to[2]-o.position[2]) < onTheGround
	if isLevel && onto.Exists() && mgl32.Abs(height) < onTheGround {
		to[2] = onto.HeightAt(to[0], to[1]) + height
	}
	o.position = hundredths(to)
	o.store(f)
	return nil
}
