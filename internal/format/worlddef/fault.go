package worlddef

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/internal/base/text"
)

// Fault is something wrong with a field.
type Fault struct {
	Field, Problem string
}

func (f *Fault) Error() string { return f.Field + ": " + f.Problem }

func faultf(field, format string, args ...any) *Fault {
	return &Fault{field, fmt.Sprintf(format, args...)}
}

func asFault(err error) *Fault {
	fault := &Fault{Problem: err.Error()}
	errors.As(err, &fault)
	return fault
}

// in puts the fault inside another field. No fault stays none.
func (f *Fault) in(outer string) *Fault {
	if f == nil {
		return nil
	}
	return &Fault{strings.TrimSuffix(strings.Replace(outer+"."+f.Field, ".[", "[", 1), "."), f.Problem}
}

func (f *Fault) inItem(list string, i int) *Fault {
	if f == nil {
		return nil
	}
	return f.in(fmt.Sprintf("%s[%d]", list, i))
}

func nowhere(p mgl32.Vec3) *Fault {
	return faultf("position", "%s is neither over the terrain nor in a room", text.ExactList(p[:]...))
}

// within refuses NaN too.
func within(field string, low, high float32, numbers ...float32) *Fault {
	for _, x := range numbers {
		if !(x >= low && x <= high) {
			return faultf(field, "%s is out of range; it must be from %s to %s", text.Exact(x), text.Exact(low), text.Exact(high))
		}
	}
	return nil
}

func atMost(field string, count, most int) *Fault {
	if count > most {
		return faultf(field, "has %s entries, but at most %s are allowed", text.Grouped(count), text.Grouped(most))
	}
	return nil
}

// eachOf is the first fault among the items of a list.
func eachOf[T any](list string, items []T, check func(*T) *Fault) *Fault {
	for i := range items {
		if fault := check(&items[i]); fault != nil {
			return fault.inItem(list, i)
		}
	}
	return nil
}
