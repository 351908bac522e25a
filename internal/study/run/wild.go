package run

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/trace"
)

// IsFinite is false if a component is NaN or infinite.
func IsFinite(v mgl32.Vec3) bool { return isWithin(v, math.MaxFloat32) }

// IsTame is false of a vector that a broken client logged, which can be compared but neither drawn
// nor handed to the engine: one that is not finite, or is far larger than the world.
func IsTame(v mgl32.Vec3) bool { return isWithin(v, 1e6) }

func isWithin(v mgl32.Vec3, most float32) bool {
	return mgl32.Abs(v[0]) <= most && mgl32.Abs(v[1]) <= most && mgl32.Abs(v[2]) <= most
}

// Drawable is the run without the frames whose position is not tame, so it may have none. It is
// the run itself if that leaves all.
func (r *Run) Drawable() *Run {
	isWild := func(f trace.Frame) bool { return !IsTame(f.Position) }
	if r.Fields == nil || !slices.ContainsFunc(r.Frames, isWild) {
		return r
	}
	drawable := &Run{Label: r.Label, Body: r.Body, World: r.World, Mover: r.Mover, Fields: []Known{}}
	for i, frame := range r.Frames {
		if !isWild(frame) {
			drawable.Frames = append(drawable.Frames, frame)
			drawable.Fields = append(drawable.Fields, r.Fields[i])
		}
	}
	return drawable
}
