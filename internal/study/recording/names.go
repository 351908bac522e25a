package recording

import (
	"slices"

	"slopelab/internal/base/text"
)

// meaning is what a key or a column's heading stands for.
type meaning struct {
	written string
	column  *column // nil if it is no field
	miss    *nearMiss

	isCounts, isLikeCounts bool
}

// names looks each name up once, and remembers those that are not compared.
type names struct {
	known   map[string]*meaning // by name as written
	ignored []string
}

func (n *names) lookUp(written []byte) *meaning {
	if m, seen := n.known[string(written)]; seen {
		return m
	}
	name := string(written)
	m := &meaning{written: name}
	folded := text.Fold(text.Clip(name, 64))
	if c, found := columnNamed(name); found {
		m.column = new(c)
	} else if folded == "counts" {
		m.isCounts = true
	} else {
		m.miss = nearMissOf(name)
		m.isLikeCounts = resembles(folded, "counts")
	}
	if n.known == nil || len(n.known) > maxRemembered {
		n.known = map[string]*meaning{}
	}
	n.known[name] = m
	return m
}

// ignore notes a name whose values are passed over.
func (n *names) ignore(name string) {
	if len(n.ignored) < maxIgnored && name != "" && !slices.Contains(n.ignored, name) {
		n.ignored = append(n.ignored, name)
	}
}

func (n *names) warnings() []string {
	if len(n.ignored) == 0 {
		return nil
	}
	var quoted []string
	for _, name := range n.ignored {
		quoted = append(quoted, text.Quote(name))
	}
	return []string{"not a trace field, so not compared: " + text.List(quoted)}
}
