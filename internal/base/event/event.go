// Package event is the engine's account of one tick: a tree of steps, as plain data.
package event

import "github.com/go-gl/mathgl/mgl32"

// Answer is what a test or an insert tells its caller.
type Answer uint8

// The answers of the retail client, and None for a step that gives none.
const (
	None Answer = iota
	OK
	Collided
	Adjusted
	Slid
)

func (a Answer) String() string {
	switch a {
	case OK:
		return "OK"
	case Collided:
		return "Collided"
	case Adjusted:
		return "Adjusted"
	case Slid:
		return "Slid"
	}
	return ""
}

// Event is one step. Its Kind says what the fields of Detail hold.
type Event struct {
	Kind   Kind
	Answer Answer
	Parent int32      // -1 at the top
	Next   int32      // the first event that is not this one or inside it
	From   mgl32.Vec3 // the probe when the step began
	Detail
	After Sweep
}

// Detail is the geometry and the comparison that decided a step.
type Detail struct {
	Value, Limit float32 // what was measured or counted, and what it was held against

	Old, New       mgl32.Vec3 // a velocity or an offset that the step changed
	Move           mgl32.Vec3 // that was asked for, tried or made
	Point          mgl32.Vec3
	Blocking       mgl32.Vec3 // the normal of what stands in the way
	Crease, Across mgl32.Vec3 // Across is level, and perpendicular to the crease
	Edge           [2]mgl32.Vec3

	Normal  mgl32.Vec3 // of the plane tested; zero if there is none
	D       float32
	Subject Subject
	Polygon int32 // of the subject's mesh, counted from 1; 0 if the plane is not a polygon's
	Cell    Cell
	List    Span // of Log.Listed
}

// Vectors lists the vectors that are not a plane's, to compare two steps by.
func (d *Detail) Vectors() []mgl32.Vec3 {
	return []mgl32.Vec3{d.Old, d.New, d.Move, d.Point, d.Blocking, d.Crease, d.Across, d.Edge[0], d.Edge[1]}
}

// Subject is what the body was tested against. The zero Subject is the loose polygons, or nothing.
type Subject struct {
	Kind      SubjectKind
	ID        uint32  // of the model, or of the room
	Mesh      int32   // as physics.Face numbers them
	Radius    float32 // of a cylinder or a ball
	Name      string  // in place of the ID, if it has one
	Placement int32   // counts the world's placements from 1; 0 for a room or loose polygons
}

// IsRound is true of a cylinder or a ball.
func (s Subject) IsRound() bool { return s.Kind == Cylinder || s.Kind == Ball }

// SubjectKind is a kind of Subject.
type SubjectKind uint8

// The shapes.
const (
	Loose SubjectKind = iota
	ObjectMesh
	BuildingMesh
	RoomMesh
	Cylinder
	Ball
)

// Cell is a room or a square of terrain. Only the cells of a place have an ID.
type Cell struct {
	ID   uint32
	I, J int32 // of a square, counted east and north from the world's south-west corner
}

// Span is a part of a list.
type Span struct{ First, End int32 }

// Sweep is the sweep's working state. An absent normal is zero.
type Sweep struct {
	Probe, Accepted                               mgl32.Vec3
	ContactNormal, CollisionNormal, SlidingNormal mgl32.Vec3
}

// Log holds a tick's events in the order they began.
type Log struct {
	Events []Event
	Listed []uint32 // the ids of the cell lists, one list after another
	// Detail goes to the next event that ends.
	Detail Detail
	open   []int32
}

// Reset empties the log and keeps its memory.
func (l *Log) Reset() {
	*l = Log{Events: l.Events[:0], Listed: l.Listed[:0], open: l.open[:0]}
}

// Begin opens a step inside the one that is open.
func (l *Log) Begin(probe mgl32.Vec3) {
	parent := int32(-1)
	if len(l.open) > 0 {
		parent = l.open[len(l.open)-1]
	}
	l.open = append(l.open, int32(len(l.Events)))
	l.Events = append(l.Events, Event{Parent: parent, From: probe})
}

// End closes the innermost open step.
func (l *Log) End(kind Kind, answer Answer, after Sweep) {
	last := len(l.open) - 1
	e := &l.Events[l.open[last]]
	e.Kind = kind
	e.Answer = answer
	e.Next = int32(len(l.Events))
	e.Detail = l.Detail
	e.After = after

	l.open = l.open[:last]
	l.Detail = Detail{}
}

// Children lists the steps directly inside parent, or the top steps for -1.
func (l *Log) Children(parent int) []int {
	end := len(l.Events)
	if parent >= 0 {
		end = int(l.Events[parent].Next)
	}
	var children []int
	for i := parent + 1; i < end; i = int(l.Events[i].Next) {
		children = append(children, i)
	}
	return children
}

// InOrderOfEnding lists every step after the steps inside it, so that causes precede effects.
func (l *Log) InOrderOfEnding() []int {
	order := make([]int, 0, len(l.Events))
	for i := range l.Events {
		// A step with nothing inside ends at once, and with it each parent whose last step it is.
		for j := int32(i); j >= 0 && int(l.Events[j].Next) == i+1; j = l.Events[j].Parent {
			order = append(order, int(j))
		}
	}
	return order
}
