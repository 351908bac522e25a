package physics

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// What the tests of places are built from. The terrain is level, at z = 0.

const (
	homeBlock = 0x1010
	eastBlock = 0x1110
	tickTime  = 1.0 / 30
)

func placeOf(t *testing.T, blocks ...Landblock) *World {
	t.Helper()
	world, err := NewPlace(homeBlock, blocks)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func at(x, y, z float32) Frame { return Frame{Origin: mgl32.Vec3{x, y, z}} }

// slab is a level square around its origin.
func slab(half float32) *Mesh {
	return &Mesh{Polygons: [][]mgl32.Vec3{{{-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}}}}
}

func meshModel(mesh *Mesh) *Model { return &Model{Parts: []Part{{Mesh: mesh}}} }

func ballModel(radius float32) *Model { return &Model{Balls: []Ball{{Radius: radius}}} }

// boxRoom has a floor far wider than its hull, and a portal to each of some rooms.
func boxRoom(number uint16, low, high mgl32.Vec3, neighbours ...uint16) Room {
	r := Room{Number: number, Mesh: slab(300)}
	for axis := range 3 {
		var inward mgl32.Vec3
		inward[axis] = 1
		r.Hull = append(r.Hull, Plane{inward, -low[axis]}, Plane{inward.Mul(-1), high[axis]})
	}
	for _, to := range neighbours {
		r.Portals = append(r.Portals, Portal{Corners: slab(1).Polygons[0], To: to})
	}
	return r
}

// probingIn is a sweep whose probe has moved by delta.
func probingIn(world *World, from, delta vec) *tick {
	s := &NewMover(world, Human(), Retail).tick
	s.accepted = place{from, world.locate(from.raised(s.body.Foot.Z), 0)}
	s.probe = place{from.add(delta), s.accepted.cell}
	return s
}

// runFor stops early if the run ends.
func runFor(ticks int, mover *Mover, state *State, move mgl32.Vec2) (last Report) {
	for range ticks {
		last = mover.Tick(state, Input{Move: move, Dt: tickTime})
		if last.LeftTerrain {
			break
		}
	}
	return last
}

func isNear(a, b float32) bool { return within(a-b, 1e-4) }
