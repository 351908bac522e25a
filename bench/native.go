//go:build !js

package main

import (
	"encoding/json"
	"log"
	"os"
)

// main prints, for each workload, every round's nanoseconds and allocations for a tick.
func main() {
	const rounds = 15
	results := map[string][][2]float64{}
	for range rounds {
		for name, run := range workloads {
			nanoseconds, allocations := run()
			results[name] = append(results[name], [2]float64{nanoseconds, allocations})
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(results); err != nil {
		log.Fatal(err)
	}
}
