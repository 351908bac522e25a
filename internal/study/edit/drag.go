package edit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/physics"
	"slopelab/trace"
)

// arrowSeconds turns a velocity into an arrow's length.
const arrowSeconds = 0.5

// Handle is points in the scene that can be dragged. Applying "x y z" to ID.N moves point N there.
type Handle struct {
	ID, Label string
	At        []mgl32.Vec3
	From      *mgl32.Vec3 // where its arrow starts, if it has one
	Slides    string      // "level", "upright", or "either" as suits the view
}

// The velocity's arrow starts at the head's height, so that a zero velocity is not on the start.
func anchors(f *fixture.Fixture, start mgl32.Vec3) (move, velocity mgl32.Vec3) {
	foot := f.Body.Foot
	move = start.Add(mgl32.Vec3{0, 0, foot.Z})
	velocity = start.Add(mgl32.Vec3{0, 0, foot.Z + 2*foot.Radius})
	return move, velocity
}

// Handles lists the start, its velocity, the held direction, the terrain's corners and the object
// whose key is chosen.
func Handles(f *fixture.Fixture, start mgl32.Vec3, chosen string) (handles []Handle) {
	if !f.IsAtPlace() {
		handles = append(handles, Handle{ID: "drag.corner", At: terrainCorners(f), Slides: "upright"})
	}
	if o, err := findObject(f, chosen); err == nil && !o.removed {
		handles = append(handles, Handle{ID: "drag." + objectPrefix + o.key, Label: o.label, At: []mgl32.Vec3{o.position}, Slides: "either"})
	}
	move, velocity := anchors(f, start)
	moveTip := move.Add(HeldMove(f).Vec3(0).Mul(arrowSeconds))
	velocityTip := velocity.Add(f.Body.Velocity.Mul(arrowSeconds))
	return append(handles,
		Handle{ID: "drag.move", Label: "held move", At: []mgl32.Vec3{moveTip}, From: &move, Slides: "level"},
		Handle{ID: "drag.velocity", Label: "start velocity", At: []mgl32.Vec3{velocityTip}, From: &velocity, Slides: "either"},
		Handle{ID: "drag.start", Label: "start", At: []mgl32.Vec3{start}, Slides: "either"},
	)
}

func terrainCorners(f *fixture.Fixture) (corners []mgl32.Vec3) {
	terrain, _ := f.Geometry()
	for i, column := range terrain.Heights {
		for j, height := range column {
			corners = append(corners, mgl32.Vec3{float32(i * physics.CellSize), float32(j * physics.CellSize), height})
		}
	}
	return corners
}

// drag takes a handle and the number of one of its points, as in "corner.11". With ".lifted" after
// that, the user means to change the height.
func drag(f *fixture.Fixture, path, value string) (notice string, err error) {
	to, err := parsePoint(value)
	if err != nil {
		return "", err
	}
	path, lifted := strings.CutSuffix(path, ".lifted")
	handle, point, _ := strings.Cut(path, ".")
	if n, err := strconv.Atoi(point); err == nil && handle == "corner" {
		terrain, _ := f.Geometry()
		side := len(terrain.Heights[0])
		return setCorner(f, fmt.Sprintf("%d.%d", n/side, n%side), text.Exact(hundredths(to).Z()))
	}
	if key, isObject := strings.CutPrefix(handle, objectPrefix); isObject {
		return "", dragObject(f, key, to, lifted)
	}
	runner, err := trace.NewRunner(f)
	if err != nil {
		return "", err
	}
	move, velocity := anchors(f, runner.Frame.Position)
	switch handle {
	case "start":
		f.Body.Position = hundredths(to)
		if lifted && f.Body.Grounded {
			return liftOffTheGround(&f.Body, runner.Mover), nil
		}
	case "velocity":
		f.Body.Velocity = arrowVelocity(velocity, to)
	case "move":
		before := heading(f)
		firstInput(f, 1, hasMove).Move = new(arrowVelocity(move, to).Vec2())
		keepHeading(f, before)
	}
	return "", nil
}

func liftOffTheGround(b *fixture.Body, mover *physics.Mover) (notice string) {
	if height, _ := mover.Clearance(b.Position); height < touchReach {
		return "A grounded start rests on the ground. Drag it upward to lift it off."
	}
	b.Grounded = false
	return "The start is lifted off the ground, so it is no longer grounded."
}

func parsePoint(s string) (point mgl32.Vec3, err error) {
	for axis, word := range strings.SplitN(s, " ", len(point)) {
		point[axis], err = text.ParseNumber(word, false)
		if err != nil {
			return mgl32.Vec3{}, err
		}
	}
	return point, nil
}

func arrowVelocity(from, to mgl32.Vec3) mgl32.Vec3 {
	return hundredths(to.Sub(from).Mul(1 / arrowSeconds))
}
