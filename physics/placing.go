package physics

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/event"
)

// Turning the shapes that a program describes into those that the tick tests.

// largestNumber is far beyond any real model, and small enough that no square overflows.
const largestNumber = 1e9

func (b *builder) fail(format string, args ...any) {
	if b.fault == nil {
		b.fault = fmt.Errorf(format, args...)
	}
}

func (b *builder) checkNumbers(what string, numbers ...float32) {
	for _, x := range numbers {
		if !within(x, largestNumber) {
			b.fail("%s has the number %v", what, x)
		}
	}
}

func (b *builder) point(what string, p mgl32.Vec3) vec {
	b.checkNumbers(what, p[:]...)
	return toVec(p)
}

func (b *builder) plane(p Plane) plane {
	b.checkNumbers("a plane", p.D)
	return plane{b.point("a plane", p.Normal), p.D}
}

func (b *builder) ball(given Ball) ball {
	b.checkNumbers("a sphere", given.Radius)
	return ball{b.point("a sphere", given.Centre), given.Radius}
}

func (b *builder) planeOf(corners []mgl32.Vec3) plane {
	if len(corners) < 3 {
		b.fail("a portal has %d corners; it needs at least 3", len(corners))
		return plane{}
	}
	points := make([]vec, len(corners))
	for i, corner := range corners {
		points[i] = b.point("a portal", corner)
	}
	return planeThrough(points...)
}

func (b *builder) frame(f Frame) frame {
	b.point("a frame", f.Origin)
	b.point("a rotation", f.Rotation.V)
	b.checkNumbers("a rotation", f.Rotation.W)
	return toFrame(f)
}

// frameIn takes a frame of a landblock into the world.
func (b *builder) frameIn(block *Landblock, f Frame) frame {
	placed := b.frame(f)
	placed.origin = placed.origin.add(b.cornerOf(block.ID))
	return placed
}

func (b *builder) scale(given float32) float32 {
	scale := cmp.Or(given, 1)
	if !(scale > 0 && scale <= largestNumber) {
		b.fail("a scale is %v; it must be above 0", given)
	}
	return scale
}

func (p *Part) isSolid() bool {
	return p.Mesh != nil && (len(p.Mesh.Polygons) > 0 || p.Mesh.Tree != nil)
}

// placePart does not scale the part's distance from its object, as the game does not.
func (b *builder) placePart(p *Part, object frame, scale float32, subject event.Subject) *placedMesh {
	return b.placeMesh(p.Mesh, object.around(b.frame(p.Frame)), float32(b.scale(p.Scale)*scale), subject)
}

func (b *builder) placeMesh(given *Mesh, at frame, scale float32, subject event.Subject) *placedMesh {
	subject.Mesh = int32(len(b.meshes))
	m := &placedMesh{
		mesh:    b.mesh(given),
		placed:  true,
		frame:   at,
		scale:   scale,
		up:      at.unturned(vec{z: 1}),
		number:  subject.Mesh,
		subject: subject,
	}
	b.meshes = append(b.meshes, m)
	return m
}

func (b *builder) addObject(block *Landblock, given Object, home int32) {
	if given.Model == nil {
		b.fail("an object has no model")
		return
	}
	given.Scale = b.scale(given.Scale)
	o := b.object(block, given)
	if b.fault != nil {
		return
	}
	placement := o.placement(given, b.cells[home].id)
	placement.Cells = b.cellsListing(o, given, home)
	for _, id := range placement.Cells {
		if index, known := b.indexes[id]; known {
			b.cells[index].list(listing{o, placement.isAbroadIn(id)})
		}
	}
	b.placements = append(b.placements, placement)
}

// nextSubject is how the log names the next placement. A mesh with neither an ID nor a name is
// spoken of as loose polygons are.
func (b *builder) nextSubject(shape event.SubjectKind, model *Model, name string) event.Subject {
	if model.ID == 0 && name == "" {
		shape = event.Loose
	}
	return event.Subject{Kind: shape, ID: model.ID, Name: name, Placement: int32(len(b.placements) + 1)}
}

func (b *builder) object(block *Landblock, given Object) *object {
	model, scale := given.Model, given.Scale
	o := &object{frame: b.frameIn(block, given.Frame), subject: b.nextSubject(event.ObjectMesh, model, given.Name), creature: given.Creature}
	for i := range model.Parts {
		if model.Parts[i].isSolid() {
			o.meshes = append(o.meshes, b.placePart(&model.Parts[i], o.frame, scale, o.subject))
		}
	}
	if len(o.meshes) > 0 {
		return o
	}
	for _, c := range model.Cylinders {
		b.checkNumbers("a cylinder", c.Radius, c.Height)
		base := o.frame.outer(b.point("a cylinder", c.Base).scale(scale))
		o.cylinders = append(o.cylinders, cylinder{base, float32(c.Radius * scale), float32(c.Height * scale)})
	}
	if len(o.cylinders) > 0 {
		return o
	}
	for _, each := range model.Balls {
		local := b.ball(each)
		o.balls = append(o.balls, ball{o.frame.outer(local.centre.scale(scale)), float32(local.radius * scale)})
	}
	return o
}
