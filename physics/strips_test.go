package physics

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// crowd has several groups of objects in each cell, of every kind and size, at the edge of a landblock.
func crowd(t *testing.T) *World {
	random := rand.New(rand.NewPCG(1, 2))
	models := []*Model{post(), meshModel(slab(1)), {Balls: []Ball{{Centre: mgl32.Vec3{1, 0, 0}, Radius: 0.4}}}}
	home := Landblock{ID: homeBlock, Objects: []Object{{Model: meshModel(slab(20)), Frame: at(180, 30, 2.2)}}}
	for i := range 600 {
		frame := at(168+24*random.Float32(), 48*random.Float32(), 0.5*random.Float32())
		frame.Rotation = mgl32.Quat{W: 1, V: mgl32.Vec3{0.2 * random.Float32(), 0, random.Float32()}}
		home.Objects = append(home.Objects, Object{Model: models[i%len(models)], Frame: frame, Scale: 0.05 + 0.6*random.Float32()})
	}
	return placeOf(t, home, Landblock{ID: eastBlock})
}

func TestStripsChangeNoResult(t *testing.T) {
	withStrips, without := crowd(t), crowd(t)
	everywhere := float32(stripCount)
	for i := range without.cells {
		c := &without.cells[i]
		for n := range c.objects {
			c.groups[n/groupSize].alongX.add(1<<(n%groupSize), -everywhere, everywhere)
			c.groups[n/groupSize].alongY.add(1<<(n%groupSize), -everywhere, everywhere)
		}
	}
	random := rand.New(rand.NewPCG(3, 4))
	for run := range 120 {
		body := Human()
		body.Head.Radius = random.Float32()
		quirks := []Quirks{Retail, ObjectsReversed, ObjectsStopAtBlock}[run%3]
		fast, slow := NewMover(withStrips, body, quirks), NewMover(without, body, quirks)
		got := Airborne(mgl32.Vec3{172 + 22*random.Float32(), 10 + 30*random.Float32(), 0.3}, mgl32.Vec3{})
		want := got
		in := Input{Dt: 1.0 / 30}
		for tick := range 60 {
			if tick%10 == 0 {
				in.Move = mgl32.Vec2{20*random.Float32() - 10, 20*random.Float32() - 10}
			}
			if fast.Tick(&got, in) != slow.Tick(&want, in) || got != want || fast.Asked() != slow.Asked() {
				t.Fatalf("run %d, tick %d: got %+v, want %+v", run, tick, got, want)
			}
		}
	}
}
