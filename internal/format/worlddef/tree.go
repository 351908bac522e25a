package worlddef

import (
	"errors"
	"fmt"
	"slices"

	"slopelab/internal/base/tagged"
	"slopelab/physics"
)

// A mesh's tree is written as a list of nodes, so that no tree is too deep for a browser's stack. The
// root comes first, and a child after its parent.

func treeRules(full bool) []tagged.Rule {
	return []tagged.Rule{
		tagged.Reads(readTree),
		tagged.Writes(func(root *physics.Node) []node { return listNodes(root, full) }),
	}
}

// node names its children by their places in the list.
type node struct {
	Bounds *bounds        `json:"bounds"` // nil for its parent's
	Plane  *physics.Plane `json:"plane,omitzero"`
	Front  int            `json:"front,omitzero"`
	Back   int            `json:"back,omitzero"`
	Leaf   *leaf          `json:",embed"`
}

type leaf struct {
	Polygons []int `json:"polygons" most:"65536"`
	Solid    bool  `json:"solid"`
}

func (n *node) withoutChildren() (*physics.Node, error) {
	if n.Plane == nil && (n.Front != 0 || n.Back != 0) || n.Plane != nil && n.Leaf != nil && (n.Leaf.Polygons != nil || n.Leaf.Solid) {
		return nil, errors.New("it must have either a plane and children, or polygons")
	}
	built := &physics.Node{Leaf: n.Plane == nil}
	if n.Bounds != nil {
		built.Bounds = n.Bounds.ball()
	}
	if n.Plane != nil {
		built.Plane = *n.Plane
	} else if n.Leaf != nil {
		built.Polygons = n.Leaf.Polygons
		built.Solid = n.Leaf.Solid
	}
	return built, nil
}

func readTree(nodes []node) (_ *physics.Node, err error) {
	if len(nodes) == 0 || nodes[0].Bounds == nil {
		return nil, errors.New("it must begin with a root that has bounds")
	}
	built := make([]*physics.Node, len(nodes))
	for i := range nodes {
		if built[i], err = nodes[i].withoutChildren(); err != nil {
			return nil, tagged.Faultf(fmt.Sprintf("[%d]", i), "%v", err)
		}
	}
	isChild := make([]bool, len(nodes))
	child := func(parent, index int) *physics.Node {
		if index == 0 {
			return nil
		}
		if index <= parent || index >= len(nodes) || isChild[index] {
			err = fmt.Errorf("node %d cannot have node %d as a child, which must come later and have one parent", parent, index)
			return nil
		}
		isChild[index] = true
		if nodes[index].Bounds == nil {
			built[index].Bounds = built[parent].Bounds
		}
		return built[index]
	}
	for i := 0; i < len(nodes) && err == nil; i++ {
		built[i].Front = child(i, nodes[i].Front)
		built[i].Back = child(i, nodes[i].Back)
	}
	if orphan := slices.Index(isChild[1:], false); orphan >= 0 && err == nil {
		err = fmt.Errorf("node %d is nobody's child", orphan+1)
	}
	return built[0], err
}

// listNodes goes level by level. It leaves out empty leaves, which the rules treat as missing ones.
func listNodes(root *physics.Node, withAllBounds bool) []node {
	queue := []*physics.Node{root}
	nodes := []node{{Bounds: boundsOf(root.Bounds)}}
	add := func(child, parent *physics.Node) (index int) {
		if child == nil || child.Leaf && len(child.Polygons) == 0 {
			return 0
		}
		var listed node
		if withAllBounds || child.Bounds != parent.Bounds {
			listed.Bounds = boundsOf(child.Bounds)
		}
		queue = append(queue, child)
		nodes = append(nodes, listed)
		return len(nodes) - 1
	}
	for i := 0; i < len(queue); i++ {
		n := queue[i]
		if n.Leaf {
			nodes[i].Leaf = &leaf{n.Polygons, n.Solid}
			continue
		}
		front := add(n.Front, n)
		back := add(n.Back, n)
		nodes[i].Plane = &n.Plane
		nodes[i].Front = front
		nodes[i].Back = back
	}
	return nodes
}
