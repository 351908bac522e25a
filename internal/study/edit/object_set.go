package edit

import (
	"errors"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/physics"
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

// dragObject keeps an object that is near the ground or a floor at its height above that, unless it
// is being lifted.
func dragObject(f *fixture.Fixture, key string, to mgl32.Vec3, lifted bool) error {
	const nearFloor = 1 // m
	o, err := findObject(f, key)
	if err != nil {
		return err
	}
	mover, err := moverWithout(f, key)
	if err != nil {
		return err
	}
	floor, found := floorAt(mover, o.position)
	if height := o.position[2] - floor[2]; !lifted && found && mgl32.Abs(height) < nearFloor {
		to[2] = followFloor(mover, floor, to.Vec2()) + height
	}
	o.position = hundredths(to)
	o.store(f)
	return nil
}

// moverWithout leaves an object out of the world, so that it is not its own floor.
func moverWithout(f *fixture.Fixture, key string) (*physics.Mover, error) {
	without := f.Clone()
	if err := setObject(without, objectPrefix+key+"-hidden", "true"); err != nil {
		return nil, err
	}
	world, err := without.NewWorld()
	if err != nil {
		return nil, err
	}
	return physics.NewMover(world, physics.Human(), physics.Retail), nil
}

// followFloor gives the floor's height at a goal. It goes there in strides, so that a ramp leads to
// its own storey. Where there is no floor, it keeps the last height.
func followFloor(mover *physics.Mover, from mgl32.Vec3, goal mgl32.Vec2) float32 {
	const stride, mostStrides = 0.25, 400
	way := goal.Sub(from.Vec2())
	strides := int(min(way.Len()/stride, mostStrides)) + 1
	height := from[2]
	for i := 1; i <= strides; i++ {
		at := from.Vec2().Add(way.Mul(float32(i) / float32(strides)))
		if floor, found := floorAt(mover, at.Vec3(height)); found {
			height = floor[2]
		}
	}
	return height
}

// floorAt is the point of the surface that is under a point, or a step above it.
func floorAt(mover *physics.Mover, at mgl32.Vec3) (floor mgl32.Vec3, found bool) {
	_, ground := mover.Clearance(at)
	if !ground.Exists() {
		return at, false
	}
	return at.Vec2().Vec3(ground.HeightAt(at[0], at[1])), true
}
