// Command client stands in for a port of the engine: it prints the trace of the fixture that it is given.
package main

import (
	"log"
	"os"

	"slopelab/fixture"
	"slopelab/trace"
)

func main() {
	if err := run(os.Args[len(os.Args)-1]); err != nil {
		log.Fatal(err)
	}
}

func run(path string) error {
	json, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	f, err := fixture.Parse(json)
	if err != nil {
		return err
	}
	frames, err := trace.Run(f)
	if err != nil {
		return err
	}
	return trace.WriteJSONL(os.Stdout, frames)
}
