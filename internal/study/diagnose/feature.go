package diagnose

import (
	"slopelab/internal/base/event"
	"slopelab/internal/format/field"
	"slopelab/internal/study/compare"
	"slopelab/internal/study/run"
)

// Feature is a kind of step, alone or in some setting.
type Feature struct {
	Kind event.Kind
	// At most one of these narrows it.
	Inside event.Kind        // the step that it is a part of, or Anywhere
	Shape  event.SubjectKind // what it tests, or AnyShape
	Acts   bool              // it changes a velocity, an offset or the probe by more than the tolerance
}

// These leave a feature as wide as its kind.
const (
	Anywhere                   = event.Kinds
	AnyShape event.SubjectKind = 255
)

func (f Feature) isNarrow() bool { return f.Inside != Anywhere || f.Shape != AnyShape }

// eachFeature goes through a tick's steps in order.
func eachFeature(t run.Tick, visit func(f Feature, step int)) {
	for i := range t.Events {
		e := &t.Events[i]
		visit(Feature{e.Kind, Anywhere, AnyShape, false}, i)
		if acts(e) {
			visit(Feature{e.Kind, Anywhere, AnyShape, true}, i)
		}
		if e.Subject.Kind != event.Loose {
			visit(Feature{e.Kind, Anywhere, e.Subject.Kind, false}, i)
		}
		parent := e.Parent
		for parent >= 0 && isWrapper(t.Events[parent].Kind) {
			parent = t.Events[parent].Parent
		}
		if parent >= 0 {
			visit(Feature{e.Kind, t.Events[parent].Kind, AnyShape, false}, i)
		}
	}
}

func acts(e *event.Event) bool {
	if e.Kind == event.SweepDone {
		return e.Value > 1 // it cuts the move up
	}
	return e.New.Sub(e.Old).Len() > compare.Tolerance || e.After.Probe.Sub(e.From).Len() > compare.Tolerance && e.Kind != event.SubStep
}

// isWrapper is true of the steps that only hold others.
func isWrapper(kind event.Kind) bool {
	return kind == event.Attempt || kind == event.Insert || kind == event.ListedCell || kind == event.OtherCell || kind == event.InsertExhausted
}

// isIdle is true of the steps that do little that could be got wrong.
func isIdle(kind event.Kind) bool {
	switch kind {
	case event.Input, event.SeedAirborne, event.ShapeFree, event.TerrainClear, event.TerrainElsewhere, event.PolygonsClear,
		event.PolygonNoRest, event.SupportNotNeeded, event.ReflectNone, event.Attempt, event.Insert, event.SubStep, event.Commit,
		event.ContactRecord, event.SettleAccepted, event.HitGround, event.EdgeLetGo, event.Placement,
		event.Walk, event.OtherCell, event.ListedCell, event.CellList, event.GroundMissing:
		return true
	}
	return false
}

// couldCause reports whether a mistake in a step would show as it does: in these fields, and in no others.
func couldCause(t run.Tick, step int, differ, compared field.Set) bool {
	e := &t.Events[step]
	isAfterSweep := e.Kind >= event.Commit && e.Kind <= event.Reflect || e.Parent >= 0 && t.Events[e.Parent].Kind == event.Commit
	isOnly := func(f field.Field) bool { return differ == field.Set(0).With(f) && compared.Has(field.CollisionNormal) }
	switch {
	case differ.Has(field.Position), differ.Has(field.CollisionNormal), differ.Has(field.ContactNormal):
		return !isAfterSweep
	case isOnly(field.Velocity):
		isStop := e.Kind == event.SettleStopped || e.Kind == event.LandingStopped || e.Kind == event.NoProgress
		return isAfterSweep || e.Kind < event.SweepDone || isStop
	case isOnly(field.SlidingNormal):
		return e.Kind == event.SlidingArmed || e.Kind == event.ShapeDisarmed
	}
	return true
}
