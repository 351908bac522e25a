//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"runtime/pprof"
	"strconv"
	"time"
)

func main() {
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "ticks" && workloads[args[1]] != nil:
		err = json.NewEncoder(os.Stdout).Encode(roundsOf(args[1]))
	case len(args) == 2 && args[0] == "profile":
		err = writeProfile(args[1])
	case len(args) == 1 && args[0] == "courses":
		err = json.NewEncoder(os.Stdout).Encode(courses())
	case len(args) == 2 && args[0] == "town":
		err = writeTown(args[1])
	case len(args) == 3 && args[0] == "dungeons":
		err = writeDungeons(args[2], must(strconv.ParseFloat(args[1], 64)))
	default:
		log.Fatal("usage: bench ticks WORKLOAD | bench profile FILE | bench courses | bench town FOLDER | bench dungeons TIMES FOLDER")
	}
	if err != nil {
		log.Fatal(err)
	}
}

// writeProfile tells the compiler where ticks spend their time. Each kind of ground gets as long.
func writeProfile(path string) error {
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	const each = 8 * time.Second
	for _, name := range []string{"glide", "cottage", "yard", "polygons-20"} {
		for start := time.Now(); time.Since(start) < each; {
			workloads[name]()
		}
	}
	pprof.StopCPUProfile()
	return os.WriteFile(path, profile.Bytes(), 0o644)
}

// roundsOf gives every round's nanoseconds and allocations for a tick.
func roundsOf(workload string) (rounds [15][2]float64) {
	for i := range rounds {
		rounds[i][0], rounds[i][1] = workloads[workload]()
	}
	return rounds
}
