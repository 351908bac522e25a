package physics

// mesh converts a Mesh once, however many objects share it.
func (b *builder) mesh(given *Mesh) *mesh {
	if m := b.shared[given]; m != nil {
		return m
	}
	m := &mesh{polygons: make([]polygon, len(given.Polygons))}
	b.shared[given] = m
	for i, corners := range given.Polygons {
		for _, corner := range corners {
			b.point("a polygon", corner)
		}
		// A polygon with no area keeps a zero normal, and is left out of the leaves.
		if len(corners) >= 3 {
			m.polygons[i] = newPolygon(i, corners)
		}
	}
	root := given.Tree
	if root == nil {
		root = oneLeaf(given)
	}
	b.flatten(m, root)
	return m
}

func oneLeaf(given *Mesh) *Node {
	leaf := &Node{Leaf: true}
	for i := range given.Polygons {
		leaf.Polygons = append(leaf.Polygons, i)
	}
	around := boxOfMesh(given)
	leaf.Bounds = Ball{around.centre().public(), around.high.sub(around.low).length() / 2}
	return leaf
}

func boxOfMesh(given *Mesh) box {
	var points []vec
	for _, corners := range given.Polygons {
		for _, corner := range corners {
			points = append(points, toVec(corner))
		}
	}
	return boxOf(points)
}

// flatten goes level by level, so that no tree is too deep for the stack.
func (b *builder) flatten(m *mesh, root *Node) {
	queue := []*Node{root}
	depths := map[*Node]int{root: 1}
	enqueue := func(child, parent *Node) int32 {
		if child == nil {
			return 0
		}
		if depths[child] != 0 {
			b.fail("a mesh's tree holds a node twice")
			return 0
		}
		depths[child] = depths[parent] + 1
		b.deepest = max(b.deepest, depths[child])
		queue = append(queue, child)
		return int32(len(queue) - 1)
	}
	for i := 0; i < len(queue); i++ {
		given := queue[i]
		if given.Leaf {
			m.nodes = append(m.nodes, b.leaf(m, given))
			continue
		}
		n := node{bounds: b.ball(given.Bounds), plane: b.plane(given.Plane)}
		n.front = enqueue(given.Front, given)
		n.back = enqueue(given.Back, given)
		m.nodes = append(m.nodes, n)
	}
}

func (b *builder) leaf(m *mesh, given *Node) node {
	n := node{leaf: true}
	if len(given.Polygons) == 0 {
		return n // its sphere may be rubbish
	}
	n.bounds = b.ball(given.Bounds)
	n.solid = given.Solid
	for _, index := range given.Polygons {
		switch {
		case index < 0 || index >= len(m.polygons):
			b.fail("a leaf names polygon %d of a mesh that has %d", index, len(m.polygons))
		case !m.polygons[index].n.isZero():
			n.polygons = append(n.polygons, &m.polygons[index])
		}
	}
	return n
}
