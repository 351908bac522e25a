package records

import "slopelab/physics"

// maxTreeDepth keeps recursion, ours and the engine's, well within a browser's stack.
const maxTreeDepth = 1000

// treeKind decides what a tree's nodes carry.
type treeKind int

const (
	physicsTree treeKind = iota
	hullTree
	drawingTree
)

// tag reads a node's four letters, which are stored last to first.
func (r *reader) tag() string {
	word := r.u32()
	return string([]byte{byte(word >> 24), byte(word >> 16), byte(word >> 8), byte(word)})
}

func childrenOf(tag string) (front, back bool) {
	switch tag {
	case "BPnn", "BPIn":
		return true, false
	case "BpIN", "BpnN":
		return false, true
	case "BPIN", "BPnN", "PORT":
		return true, true
	default:
		return false, false
	}
}

// tree reads a tree as it is stored: its numbers are unchecked, and its leaves list polygons by key.
func (r *reader) tree(kind treeKind) *physics.Node { return r.subtree(kind, 1) }

func (r *reader) subtree(kind treeKind, depth int) *physics.Node {
	if depth > maxTreeDepth {
		r.fail("it has a tree that is more than %d levels deep", maxTreeDepth)
	}
	tag := r.tag()
	if tag == "LEAF" {
		return r.leaf(kind)
	}
	node := &physics.Node{Plane: r.plane()}
	hasFront, hasBack := childrenOf(tag)
	if hasFront {
		node.Front = r.subtree(kind, depth+1)
	}
	if hasBack {
		node.Back = r.subtree(kind, depth+1)
	}
	if kind != hullTree {
		node.Bounds = r.sphere()
	}
	if kind == drawingTree {
		r.skipDrawnLists(tag)
	}
	return node
}

func (r *reader) leaf(kind treeKind) *physics.Node {
	leaf := &physics.Node{Leaf: true}
	r.skip(4) // its index
	if kind == physicsTree {
		leaf.Solid = r.u32() != 0
		leaf.Bounds = r.sphere()
		leaf.Polygons = several(r.count(2), func() int { return int(r.u16()) })
	}
	return leaf
}

func (r *reader) skipDrawnLists(tag string) {
	polygons := r.count(2)
	portals := 0
	if tag == "PORT" {
		portals = r.count(4)
	}
	r.skip(2*polygons + 4*portals)
}

// hull reads a room's planes.
func (r *reader) hull() []physics.Plane {
	var planes []physics.Plane
	for node := r.tree(hullTree); node != nil && !node.Leaf; node = node.Front {
		r.checkPlane("a hull", node.Plane)
		planes = append(planes, node.Plane)
	}
	return planes
}

// solid reads physics polygons and their tree. There may be none.
func (r *reader) solid(count int, all vertices) *physics.Mesh {
	polygons := several(count, r.polygon)
	tree := r.tree(physicsTree)
	if r.err != nil {
		return nil
	}
	mesh := &physics.Mesh{Tree: tree}
	indexOfKey := make(map[int]int, count)
	for i, p := range polygons {
		mesh.Polygons = append(mesh.Polygons, r.corners(p, all))
		indexOfKey[int(p.key)] = i
	}
	r.link(tree, indexOfKey)
	return mesh
}

// link checks a physics tree's numbers, and turns its polygon keys into indexes.
func (r *reader) link(node *physics.Node, indexOfKey map[int]int) {
	if node == nil {
		return
	}
	if node.Leaf && len(node.Polygons) == 0 {
		node.Bounds = physics.Ball{} // the files may have rubbish here
	}
	r.checkSphere("a tree's bounding sphere", node.Bounds)
	r.checkPlane("a tree's plane", node.Plane)
	for i, key := range node.Polygons {
		index, found := indexOfKey[key]
		if !found {
			r.fail("its tree uses polygon %d, which does not exist", key)
		}
		node.Polygons[i] = index
	}
	r.link(node.Front, indexOfKey)
	r.link(node.Back, indexOfKey)
}
