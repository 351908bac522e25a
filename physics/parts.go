package physics

import "github.com/go-gl/mathgl/mgl32"

// Landblock is 192 × 192 m of the game's world, and what stands on it. Every frame in it is
// relative to its south-west corner.
type Landblock struct {
	ID uint16 // 0xXXYY
	// Heights[i][j] and Wet[i][j] are of the corner at x = CellSize·i, y = CellSize·j.
	Heights [9][9]float32
	Wet     [9][9]bool
	// Absent[i][j] leaves a land cell out of a landblock that is only partly known.
	Absent [8][8]bool

	Buildings []Building
	Objects   []Object // in the order in which they are placed
	Rooms     []Room
}

// Object is a model at a place. It is solid only in the cells that list it.
type Object struct {
	Model    *Model
	Frame    Frame
	Scale    float32 // 0 means 1
	Creature bool    // nobody can stand on its balls
	Name     string  // names it in explanations, in place of its model's ID
	// ListedBy replaces the cells that the game's rules would list it in, unless it is nil. It may
	// name cells that the place lacks.
	ListedBy *[]CellID
}

// Model is a shape that objects share. It collides by its solid parts, or if it has none by its
// cylinders, or if it has neither by its balls. Its parts, solid or not, also decide which cells
// list it, unless it collides by cylinders.
type Model struct {
	ID        uint32 // names it in explanations
	Parts     []Part
	Cylinders []Cylinder
	Balls     []Ball
}

// Part is a piece of a model.
type Part struct {
	Mesh  *Mesh // nil unless it is solid, for which a tree with no polygons is enough
	Frame Frame
	Scale float32 // 0 means 1

	// Low and High are the corners of a box around it. Without them it is around the mesh.
	Low, High mgl32.Vec3
	// Bounds is the bounding sphere of a part that is not solid. Without one it passes through no portal.
	Bounds *Ball
	// Billboard lists it outdoors by a square of its bounding sphere's radius around its origin, in place of its box.
	Billboard bool
}

// Cylinder always stands upright on its base.
type Cylinder struct {
	Base           mgl32.Vec3
	Radius, Height float32
}

// Ball is a solid sphere, or a bounding one.
type Ball struct {
	Centre mgl32.Vec3
	Radius float32
}

// Mesh is convex polygons, counter-clockwise from the front, in a BSP tree.
type Mesh struct {
	Polygons [][]mgl32.Vec3
	Tree     *Node // nil stands for one leaf with every polygon
}

// Node is a node of a mesh's tree, or a leaf.
type Node struct {
	Bounds Ball
	Leaf   bool

	// A node has these. Either child may be missing.
	Plane       Plane
	Front, Back *Node

	// A leaf has these.
	Polygons []int // indexes into the mesh's
	Solid    bool
}

// Building is a shell around rooms. It collides by its model's first part alone.
type Building struct {
	Model *Model
	Frame Frame
	Doors []Door
	Name  string // as an Object's
}

// Door names a room of the building's landblock, and that room's portal to the outside.
type Door struct {
	Room   uint16
	Portal int
}

// Room is an indoor cell. Its mesh, hull and portals are in its own frame.
type Room struct {
	Number  uint16 // the low half of its id, from FirstRoom
	Frame   Frame
	Mesh    *Mesh
	Hull    []Plane // they face inward
	Portals []Portal
	Sees    []uint16 // the rooms that are visible from it
	// SeesOutside lets a teleport that names this room arrive outdoors, if no room holds its position.
	SeesOutside bool
	// Furniture is placed after every landblock's objects. Its frames are relative to the landblock.
	Furniture []Object
}

// Portal is an opening in a room's hull.
type Portal struct {
	Corners []mgl32.Vec3 // counter-clockwise, seen from beyond it
	To      uint16       // a room of the same landblock, or Outside
}

// The numbers of rooms.
const (
	// FirstRoom is the least number of a room. Lower numbers are land cells.
	FirstRoom = 0x100
	// Outside stands for the land where a portal leads to no room.
	Outside = 0xFFFF
)
