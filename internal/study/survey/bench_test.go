package survey

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"slopelab/fixture"
)

// wood has a tree every 8 m, so that any part of it is like any other.
func wood(b *testing.B) *fixture.Fixture {
	var trees []string
	for i := range 24 * 24 {
		trees = append(trees, fmt.Sprintf(`{"position": [%d, %d, 0], "cylinders": [{"radius": 0.4, "height": 6}]}`, i/24*8+4, i%24*8+4))
	}
	f := world(b, 0, "", `"objects": [`+strings.Join(trees, ",")+`]`)
	f.Body.Position[0], f.Body.Position[1] = 96, 96
	return f
}

func BenchmarkSurvey(b *testing.B) {
	measure := func(name string, search func() *Survey) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s := search()
				for i := range s.Findings() {
					if _, err := s.Replay(&s.Findings()[i]); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
	byTheDoor, trees := onIsland(b, cottage), wood(b)
	measure("cottage", func() *Survey { return finished(b, byTheDoor, Options{Radius: 15}) })
	measure("cottage-one-core", func() *Survey { return finished(b, byTheDoor, Options{Radius: 15, Cores: 1}) })
	measure("landblock", func() *Survey { return finishedLandblock(b, 0x6746) })
	measure("small-wood", func() *Survey { return finished(b, trees, Options{Radius: 25}) })
	measure("large-wood", func() *Survey { return finished(b, trees, Options{Radius: 25 * float32(math.Sqrt(10))}) })
}
