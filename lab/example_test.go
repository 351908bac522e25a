package lab_test

import (
	"fmt"
	"log"
	"strings"

	"slopelab/fixture"
	"slopelab/lab"
)

func ExampleReadTrace() {
	logged, err := lab.ReadTrace(strings.NewReader("tick,x,y,z,fps\n0,80,80,0,30\n1,80.5,80,0,30\n"))
	if err != nil {
		log.Fatal(err)
	}
	for _, frame := range logged.Frames() {
		fmt.Println(frame.Tick, frame.Position)
	}
	fmt.Println(logged.Warnings())
	// Output:
	// 0 [80 80 0]
	// 1 [80.5 80 0]
	// [not a trace field, so not compared: "fps"]
}

// This client's body falls too fast.
func ExampleCompare() {
	f, err := fixture.Parse([]byte(`{"ticks": 2, "body": {"position": [60, 60, 30]}}`))
	if err != nil {
		log.Fatal(err)
	}
	want, err := lab.Simulate(f)
	if err != nil {
		log.Fatal(err)
	}
	got, err := lab.ReadTrace(strings.NewReader(`
		{"tick": 0, "position": [60, 60, 30]}
		{"tick": 1, "position": [60, 60, 30]}
		{"tick": 2, "position": [60, 60, 29.9]}`))
	if err != nil {
		log.Fatal(err)
	}
	comparison, err := lab.Compare(want, got, lab.Tolerance)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(comparison.Same, comparison.FirstDifference, comparison.Fields)
	fmt.Println(comparison.Report)
	// Output:
	// false 2 [position]
	// The paths part at tick 2 and end 8.4 cm apart.
	// tick 2 position: [60, 60, 29.983667] in A, [60, 60, 29.9] in B
	// Compared 3 of 3 ticks and 1 of 17 fields (position).
}

func ExampleLink() {
	f, err := fixture.Load("glide-45")
	if err != nil {
		log.Fatal(err)
	}
	address, err := lab.Link(f, lab.LinkOptions{Base: "https://example.org/slopelab/", Tick: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(address)
	// Output: https://example.org/slopelab/#v=1.9f5c498d&tick=3&hash=68c095c1&preset=glide-45
}
