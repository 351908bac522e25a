package placing

import (
	"fmt"

	"slopelab/internal/base/text"
)

const maxWarnings = 20

// warnings tells of each fault once, however many things it costs.
type warnings struct {
	seen  map[string]bool
	first []string
}

func (w *warnings) add(fault error, cost string) {
	warning := fmt.Sprintf("%v; %s", fault, cost)
	if w.seen[warning] {
		return
	}
	if w.seen == nil {
		w.seen = map[string]bool{}
	}
	w.seen[warning] = true
	if len(w.first) < maxWarnings {
		w.first = append(w.first, warning)
	}
}

func (w *warnings) list() []string {
	untold := len(w.seen) - len(w.first)
	if untold == 0 {
		return w.first
	}
	return append(w.first, "the game files have "+text.Count(untold, "more such fault")+" around this place")
}
