package edit

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/text"
	"slopelab/physics"
	"slopelab/trace"
)

// arrowSeconds turns a velocity into an arrow's length.
const arrowSeconds = 0.5

// Handle is a point in the scene that can be dragged. Applying its ID to "x y z" moves it there.
type Handle struct {
	ID, Label string
	At        mgl32.Vec3
	From      *mgl32.Vec3 // where its arrow starts, if it has one
	Slides    string      // "level", "upright", or "either" as suits the view
}

// The velocity's arrow starts at the head's height, so that a zero velocity is not on the start.
func anchors(f *fixture.Fixture, start mgl32.Vec3) (move, velocity mgl32.Vec3) {
	return start.Add(mgl32.Vec3{2: f.Body.Foot.Z}), start.Add(mgl32.Vec3{2: f.Body.Foot.Z + 2*f.Body.Foot.Radius})
}

// Handles lists the start, its velocity, the held direction and the terrain's corners.
func Handles(f *fixture.Fixture, start mgl32.Vec3) []Handle {
	move, velocity := anchors(f, start)
	handles := []Handle{
		{"drag.start", "start", start, nil, "either"},
		{"drag.velocity", "start velocity", velocity.Add(f.Body.Velocity.Mul(arrowSeconds)), &velocity, "either"},
		{"drag.move", "held move", move.Add(HeldMove(f).Vec3(0).Mul(arrowSeconds)), &move, "level"},
	}
	terrain, _ := f.Geometry()
	for i, column := range terrain.Heights {
		for j, height := range column {
			at := mgl32.Vec3{float32(i * physics.CellSize), float32(j * physics.CellSize), height}
			handles = append(handles, Handle{ID: fmt.Sprintf("drag.corner.%d.%d", i, j), At: at, Slides: "upright"})
		}
	}
	return handles
}

func drag(f *fixture.Fixture, handle, value string) (notice string, err error) {
	var to mgl32.Vec3
	for axis, word := range strings.SplitN(value, " ", len(to)) {
		if to[axis], err = text.ParseNumber(word, false); err != nil {
			return "", err
		}
	}
	tidy := func(v mgl32.Vec3) mgl32.Vec3 {
		return mgl32.Vec3{rounded(float64(v[0]), 2), rounded(float64(v[1]), 2), rounded(float64(v[2]), 2)}
	}
	if corner, isCorner := strings.CutPrefix(handle, "corner."); isCorner {
		return setCorner(f, corner, text.Exact(tidy(to)[2]))
	}
	runner, err := trace.NewRunner(f)
	if err != nil {
		return "", err
	}
	move, velocity := anchors(f, runner.Frame.Position)
	switch handle {
	case "start":
		f.Body.Position = tidy(to)
	case "velocity":
		f.Body.Velocity = tidy(to.Sub(velocity).Mul(1 / arrowSeconds))
	case "move":
		firstInput(f, 1, hasMove).Move = new(tidy(to.Sub(move).Mul(1 / arrowSeconds)).Vec2())
	}
	return "", nil
}
