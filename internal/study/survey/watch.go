package survey

import "slopelab/trace"

// watch follows one move, and notes its incidents.
type watch struct {
	*walker
	trial *trial
	sank  *incident // where the body went under the terrain, while it stays there
}

func (w *watch) afterTick(before place) {
	now := placeOf(&w.Frame.State)
	if now == before {
		return
	}
	w.checkDepth()
	if !w.wentStraight(before) {
		return
	}
	if thing := w.solids.entered(before, now); thing != nil {
		w.note(incident{cause: cause{kind: PassesThrough, thing: thing}, place: now, tick: w.trial.ticks})
	}
}

func (w *watch) checkDepth() {
	if !w.isUnderTerrain() {
		w.sank = nil
	} else if w.sank == nil {
		w.sank = &incident{cause: cause{kind: FallsOut, isUnderTerrain: true}, place: placeOf(&w.Frame.State), tick: w.trial.ticks}
	}
}

// wentStraight is false of a long tick that may have gone round a corner, which a line would cut.
func (w *watch) wentStraight(before place) bool {
	moved := w.Frame.Position.Sub(before.position)
	radius := w.solids.leastRadius
	return moved.Len() < 2*radius || moved.Sub(w.Frame.Request).Len() < radius/2
}

func (w *watch) isUnderTerrain() bool {
	const deepestWading = 0.9 // m
	foot := w.Fixture.Body.Foot
	x, y := w.Frame.Position[0], w.Frame.Position[1]
	if w.Frame.Cell.IsRoom() {
		return false
	}
	terrain := w.Runner.World.TerrainAt(x, y)
	if !terrain.Exists() {
		return false
	}
	depth := terrain.HeightAt(x, y) - (w.Frame.Position[2] + foot.Z)
	if depth <= 0 {
		return false
	}
	water, _ := w.Runner.World.WaterAt(x, y)
	return water == 0 || depth > max(water, deepestWading)
}

// hasFallenOut is asked once the move has ended.
func (w *watch) hasFallenOut() bool {
	w.checkDepth()
	switch {
	case w.Ending == trace.OutOfWorld:
		w.note(incident{cause: cause{kind: FallsOut}, place: placeOf(&w.Frame.State), tick: w.trial.ticks})
	case w.sank != nil:
		w.note(*w.sank)
	default:
		return false
	}
	return true
}

func (w *watch) note(in incident) { w.trial.incidents = append(w.trial.incidents, in) }
