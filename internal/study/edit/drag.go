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
	return start.Add(mgl32.Vec3{2: f.Body.Foot.Z}), start.Add(mgl32.Vec3{2: f.Body.Foot.Z + 2*f.Body.Foot.Radius})
}

// Handles lists the start, its velocity, the held direction and the terrain's corners.
func Handles(f *fixture.Fixture, start mgl32.Vec3) []Handle {
	move, velocity := anchors(f, start)
	terrain, _ := f.Geometry()
	var corners []mgl32.Vec3
	for i, column := range terrain.Heights {
		for j, height := range column {
			corners = append(corners, mgl32.Vec3{float32(i * physics.CellSize), float32(j * physics.CellSize), height})
		}
	}
	return []Handle{
		{"drag.corner", "", corners, nil, "upright"},
		{"drag.move", "held move", []mgl32.Vec3{move.Add(HeldMove(f).Vec3(0).Mul(arrowSeconds))}, &move, "level"},
		{"drag.velocity", "start velocity", []mgl32.Vec3{velocity.Add(f.Body.Velocity.Mul(arrowSeconds))}, &velocity, "either"},
		{"drag.start", "start", []mgl32.Vec3{start}, nil, "either"},
	}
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
	handle, point, _ := strings.Cut(handle, ".")
	if n, err := strconv.Atoi(point); err == nil && handle == "corner" {
		terrain, _ := f.Geometry()
		side := len(terrain.Heights[0])
		return setCorner(f, fmt.Sprintf("%d.%d", n/side, n%side), text.Exact(tidy(to)[2]))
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
		before := heading(f)
		firstInput(f, 1, hasMove).Move = new(tidy(to.Sub(move).Mul(1 / arrowSeconds)).Vec2())
		keepHeading(f, before)
	}
	return "", nil
}
