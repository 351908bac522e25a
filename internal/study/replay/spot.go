package replay

import (
	"slopelab/fixture"
	"slopelab/internal/format/field"
	"slopelab/internal/study/compare"
	"slopelab/physics"
)

// spotReach is how far, in metres, a body's next departure may be from a spot's first and still belong to it.
const spotReach = 3

// Spot is one body's departures that follow one another at one place. It tells of the first.
type Spot struct {
	First, Last Position
	Sweeps      int

	Fields field.Set
	Gap    float32 // between where the two end
	// Explained is true if retail with these Quirks gives the recorded result.
	Explained bool
	Quirks    physics.Quirks
}

func (r *Replay) addToSpots(at Position, departure *Repeat) {
	if n := len(r.Spots); n > 0 && r.belongs(at, r.Spots[n-1]) {
		r.Spots[n-1].Last = at
		r.Spots[n-1].Sweeps++
		return
	}
	spot := &Spot{First: at, Last: at, Sweeps: 1, Fields: departure.FirstFields, Gap: departure.FinalGap}
	spot.Quirks, spot.Explained = blame(departure, r.Tolerance)
	r.Spots = append(r.Spots, spot)
	if r.OnSpot != nil {
		r.OnSpot(spot, departure)
	}
}

func (r *Replay) belongs(at Position, spot *Spot) bool {
	record, first := r.Record(at), r.Record(spot.First)
	return at.Track == spot.First.Track &&
		record.FromCell.Landblock() == first.FromCell.Landblock() &&
		record.From.Sub(first.From).Len() <= spotReach
}

func blame(departure *Repeat, tolerance float32) (quirks physics.Quirks, isExplained bool) {
	search, err := compare.NewBlame(departure.Own.Fixture, departure.Recorded, tolerance)
	if err != nil {
		return 0, false
	}
	for search.Next() {
	}
	if !search.Explained() {
		return 0, false
	}
	return search.Best(), true
}

// ClientRules are those that explain a spot, as a fixture that has nothing else.
func (s *Spot) ClientRules() *fixture.Fixture {
	f := fixture.New()
	f.Quirks = s.Quirks
	return f
}
