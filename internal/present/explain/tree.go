package explain

import (
	"slices"

	"slopelab/internal/base/event"
	"slopelab/internal/present/quantity"
	"slopelab/internal/study/run"
)

// page is how many more steps of one parent are listed at a time.
const page = 40

// Row is a visible line of the tree of steps.
type Row struct {
	Index    int             `json:"index"`
	Parent   int             `json:"parent"`
	Depth    int             `json:"depth"`
	Title    string          `json:"title"`
	Function string          `json:"function"`
	Address  string          `json:"address"`
	Answer   string          `json:"answer"`
	Why      []quantity.Span `json:"why"`
	Inside   int             `json:"inside"` // how many steps it holds
	Open     bool            `json:"open"`
	More     int             `json:"more"` // if not zero, the row stands for this many more steps of Parent
}

// Unfolding is what the reader has done to the tree.
type Unfolding struct {
	Opened   []int `json:"opened"`
	Closed   []int `json:"closed"`
	More     []int `json:"more"`     // a parent, once for each further page
	Selected int   `json:"selected"` // kept visible; -1 for none
}

// Rows words only the steps that are visible, so a tick of any size is quick.
func Rows(t run.Tick, u Unfolding) []Row {
	rows := []Row{}
	holdsSelected := func(i int) bool { return i < u.Selected && u.Selected < int(t.Events[i].Next) }
	var list func(parent, depth int)
	list = func(parent, depth int) {
		children := t.Children(parent)
		shown := page
		for _, more := range u.More {
			if more == parent {
				shown += page
			}
		}
		for n, i := range children {
			e := &t.Events[i]
			leadsToSelected := i <= u.Selected && (parent < 0 || holdsSelected(parent))
			if n >= shown && !leadsToSelected {
				rows = append(rows, Row{Index: i, Parent: parent, Depth: depth, More: len(children) - n})
				return
			}
			step := Describe(t, i)
			inside := int(e.Next) - i - 1
			wanted := slices.Contains(u.Opened, i) || len(children) < 8 && opensItself(t, i) || parent < 0
			open := inside > 0 && (holdsSelected(i) || wanted && !slices.Contains(u.Closed, i))
			rows = append(rows, Row{
				Index: i, Parent: parent, Depth: depth, Title: step.Title, Function: step.Function, Address: step.Address,
				Answer: e.Answer.String(), Why: step.Why.Spans(), Inside: inside, Open: open,
			})
			if open {
				list(i, depth+1)
			}
		}
	}
	list(-1, 0)
	return rows
}

// opensItself shows a tick's story at first sight, and leaves the routine folded.
func opensItself(t run.Tick, i int) bool {
	e := &t.Events[i]
	switch e.Kind {
	case event.SubStep:
		return e.Limit <= 2 || t.FindIn(i, event.SlidingArmed, event.Landed) != nil
	case event.Insert, event.InsertExhausted:
		return t.Events[e.Parent].Kind == event.SubStep
	case event.SettleAccepted, event.SettleRejected:
		return true
	case event.Attempt, event.OtherCell, event.ListedCell:
		return t.FindIn(i, event.CollisionRecord) != nil
	case event.TerrainLifted, event.TerrainTouching:
		// A lift is followed by a second test that writes the same two records.
		records := t.All(int(e.Parent), event.CollisionRecord)
		return len(records) > 0 && int(records[0].Parent) == i
	}
	return false
}
