package main

import (
	"encoding/json"
	"strings"
	"testing"

	"slopelab/internal/reference"
	"slopelab/physics"
)

// captureAtTheCrag is by a client that runs at an object of the next landblock.
func captureAtTheCrag(t *testing.T, quirks physics.Quirks) string {
	f := reference.Parse(t, `{"ticks": 90, "place": "0x67450005", "body": {"position": [8, 109, 9.42], "grounded": true}, "inputs": [{"tick": 1, "move": [-4, 0]}]}`)
	f.World = reference.World(t, reference.Island(), f.Place)
	f.Quirks = quirks
	return reference.Capture(reference.Run(t, f))
}

func TestACaptureIsTheSameOnlyIfEverySweepWasCompared(t *testing.T) {
	t.Setenv(gameVariable, "")
	right, wrong := captureAtTheCrag(t, physics.Retail), captureAtTheCrag(t, physics.ObjectsStopAtBlock)
	elsewhere := strings.Replace(right, `"cellId":`, `"cellId":305397761,"other":`, 1)
	diff := func(capture string, flags ...string) outcomeOfRun {
		return slopelab(capture, append([]string{"diff", "-", "--game", reference.Island()}, flags...)...)
	}
	expectOutcome(t, diff(right), 0, "Every sweep is the same. Replayed 90 of 90 sweeps under retail.")
	expectOutcome(t, diff(wrong), 1, "Sweep 34 in 0x67450005", "explained by retail + objects-stop-at-block", "at 1 spot.")
	expectOutcome(t, diff(wrong, "--quirk", "objects-stop-at-block"), 0, "Every sweep is the same.")
	expectOutcome(t, diff(wrong, "--tolerance", "2"), 1, "Sweep 44 in 0x67450005 at (2.27, 109, 9.06), differs only in contact and walkable.")
	expectOutcome(t, diff(right, "--rules", "ace"), 1, "It is explained by retail.")
	expectOutcome(t, diff(elsewhere), 2, "Not replayed (sweep 1): there is no landblock 0x1234", "Replayed 89 of 90")
	expectOutcome(t, diff(elsewhere+wrong), 1, "Not replayed (sweep 1 of run 1, body 0)", "Sweep 34 of run 2")
	expectOutcome(t, slopelab(right, "diff", "-"), 2, "Not replayed (90 sweeps, from sweep 1)", "--game FOLDER", "nothing was compared")
	expectOutcome(t, slopelab(right, "diff", "glide-45", "-"), 2, "slopelab diff CAPTURE --game FOLDER")
	expectOutcome(t, slopelab("", "diff", "glide-45"), 2, "diff takes A and B")

	expectOutcome(t, diff(strings.Repeat(wrong, 22)), 1, "--all lists 2 more spots.")
	expectOutcome(t, diff(strings.Repeat(wrong, 22), "--all"), 1, "Sweep 34 of run 22")
}

func TestTheLinkOfADepartureShowsItWithoutGameFiles(t *testing.T) {
	t.Setenv(gameVariable, "")
	got := slopelab(captureAtTheCrag(t, physics.ObjectsStopAtBlock), "diff", "-", "--game", reference.Island(), "--format", "json")
	var result struct {
		Same                    bool
		Sweeps, SweepsDeparting int
		Departures              []struct {
			Sweep, Sweeps int
			Quirks        []string
			Link          string
		}
	}
	if err := json.Unmarshal([]byte(got.stdout), &result); err != nil || result.Same || result.Sweeps != 90 || len(result.Departures) != 1 {
		t.Fatalf("%v: %+v", err, got)
	}
	spot := result.Departures[0]
	if spot.Sweep != 34 || spot.Sweeps != result.SweepsDeparting || !strings.Contains(spot.Link, "compare=retail,objects-stop-at-block") {
		t.Errorf("%+v", spot)
	}
	expectOutcome(t, slopelab("", "show", spot.Link), 0, "The client's sweep ends 13.2 cm away (position: ")
	client := slopelab("", "run", spot.Link, "--quirk", spot.Quirks[0], "--format", "jsonl")
	expectOutcome(t, slopelab(client.stdout, "diff", spot.Link, "-"), 1, "The paths part at tick 1 and end 13.2 cm apart.")
}
