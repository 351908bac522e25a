package trace_test

import (
	"fmt"
	"log"

	"slopelab/fixture"
	"slopelab/trace"
)

// Along a too-steep face, every other tick is stuck.
func ExampleRun() {
	f, err := fixture.Load("glide-45")
	if err != nil {
		log.Fatal(err)
	}
	frames, err := trace.Run(f)
	if err != nil {
		log.Fatal(err)
	}
	for _, frame := range frames[2:6] {
		fmt.Printf("%d %.3f stuck: %t\n", frame.Tick, frame.Position, frame.Stuck)
	}
	// Output:
	// 2 [80.400 80.260 0.000] stuck: false
	// 3 [80.400 80.260 0.000] stuck: true
	// 4 [80.515 80.375 0.000] stuck: false
	// 5 [80.515 80.375 0.000] stuck: true
}
