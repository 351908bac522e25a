package main

import (
	"encoding/json"
	"encoding/xml"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"slopelab/internal/format/location"
	"slopelab/internal/present/link"
	"slopelab/internal/study/run"
)

const (
	byTheCellar = "0x67460102 [39.9 38 12.7] 1 0 0 0"
	ghostPost   = `{"ticks": 1, "body": {"position": [60, 60, 0], "grounded": true},
		"objects": [{"name": "post", "position": [62, 60, 0], "cells": ["0x00000001"], "cylinders": [{"radius": 0.3, "height": 3}]}]}`
)

func surveyed(t *testing.T, got outcomeOfRun) (report surveyJSON) {
	t.Helper()
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil {
		t.Fatalf("%v: %+v", err, got)
	}
	return report
}

func TestASoundPlacePassesAndSaysWhatWasTried(t *testing.T) {
	expectOutcome(t, slopelab("", "survey", "wall-slide", "--radius", "4"), 0, "Nothing was found within 4 m", "walks at up to", "cannot prove")
	expectOutcome(t, slopelab("", "survey", "wall-slide", "--radius", "4", "--format", "json"), 0, `"findings": []`, `"complete": true`)
	skilled := slopelab("", "survey", "wall-slide", "--radius", "2", "--run-skill", "300", "--jump-skill", "250")
	expectOutcome(t, skilled, 0, "10.6 m/s", "3.6 m high")
	if skilled.stderr != "" {
		t.Errorf("skills that replace the fixture's speeds need no warning: %s", skilled.stderr)
	}
}

func TestASurveysSentencesNameTheCause(t *testing.T) {
	expectOutcome(t, slopelab(ghostPost, "survey", "-", "--radius", "4"), 1,
		"1 finding", "1. passes-through at 0x00000013 [", "passes through object “post”, which is not solid in cell 0x00000013")
	expectOutcome(t, slopelab("", "survey", "glide-45", "--radius", "3", "--compare", "ace"), 1,
		"under ace, because of the quirk steep-blocks", "compare=ace")
}

func TestAFindingsLinkNeedsNoFilesAndEndsAtItsLocation(t *testing.T) {
	got := onTheIsland("", "survey", byTheCellar, "--radius", "5", "--format", "json")
	report := surveyed(t, got)
	if got.status != 1 || len(report.Findings) != 1 || report.Findings[0].Kind != "trap" {
		t.Fatalf("%+v", got)
	}
	found := report.Findings[0]
	opened, err := link.Parse(found.Link)
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.Simulate(opened.Fixture)
	if err != nil {
		t.Fatal(err)
	}
	end := r.Frames[r.Last()]
	teleloc, err := location.Find(found.Location)
	if err != nil || end.Position != found.Position || teleloc.Cell != end.Cell || teleloc.Position.Sub(end.Position).Len() > 1e-4 {
		t.Errorf("the link ends at %v in %v, but the finding is at %s (%v)", end.Position, end.Cell, found.Location, err)
	}
	expectOutcome(t, slopelab("", "explain", found.Link), 0, "Tick "+strconv.Itoa(found.Tick))
}

func TestThePlanHasAPanelForTheCellar(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"plan.svg", "plan.png"} {
		got := onTheIsland("", "survey", "0x67460100 [37 35 15.025] 1 0 0 0", "--radius", "7", "-o", filepath.Join(folder, name))
		expectOutcome(t, got, 1, "1. trap")
	}
	var drawn struct {
		Words []string `xml:"svg>text"`
	}
	if err := xml.Unmarshal([]byte(contentsOf(t, filepath.Join(folder, "plan.svg"))), &drawn); err != nil {
		t.Fatal(err)
	}
	if words := strings.Join(drawn.Words, "|"); strings.Count(words, "Ground from") != 2 || !strings.Contains(words, "z = 12.3") || !strings.Contains(words, "|1|") {
		t.Errorf("the plan says %s", words)
	}
	if picture, err := png.Decode(strings.NewReader(contentsOf(t, filepath.Join(folder, "plan.png")))); err != nil || picture.Bounds().Dx() < 1280 {
		t.Errorf("the PNG has no two panels: %v", err)
	}
}

func TestLandblocksAreListedAndSurveyedByID(t *testing.T) {
	expectOutcome(t, onTheIsland("", "survey", "--list"), 0, "0x01B5\n0x0B00\n", "\n0x6746\n")
	expectOutcome(t, onTheIsland("", "survey", "0x01b5", "--by-reference"), 1, "1 finding in landblock 0x01B5", "is shut in an area")
	expectOutcome(t, onTheIsland("", "survey", "6544", "-o", filepath.Join(t.TempDir(), "sea.png")), 0, "nowhere to stand")
}

func TestASurveyRefusesBadRequestsBeforeAnyWork(t *testing.T) {
	pdf := filepath.Join(t.TempDir(), "plan.pdf")
	for complaint, args := range map[string][]string{
		"--radius must be from 1 to 300": {"doorway", "--radius", "0"},
		"--radius must be":               {"doorway", "--radius", "NaN"},
		"takes no --radius":              {"0x6746", "--radius", "5"},
		"there is no landblock 0x1234":   {"0x1234"},
		"nobody":                         {"doorway", "--compare", "nobody"},
		"player.jump":                    {"doorway", "--jump-skill", "-1"},
		"the plan is png or svg":         {"doorway", "-o", pdf},
		"-o needs a file":                {"doorway", "-o", "-"},
		"--list takes no FIXTURE":        {"--list", "doorway"},
	} {
		expectOutcome(t, onTheIsland("", append([]string{"survey"}, args...)...), 2, complaint)
	}
	if _, err := os.Stat(pdf); err == nil {
		t.Error("the refused file was written")
	}
}

func TestALinkToASurveyRepeatsItUnlessAFlagSaysOtherwise(t *testing.T) {
	const linked = "#preset=crag-at-seam&compare=ace&tab=survey&survey=8,5,6,0"
	expectOutcome(t, slopelab("", "survey", linked), 1, "within 8 m of the body at tick 5", "objects-stop-at-block", "at up to 6 m/s, at 30")
	expectOutcome(t, slopelab("", "survey", linked, "--radius", "1", "--run-skill", "0"), 0, "within 1 m", "at up to 4 m/s")
	for bad, want := range map[string]string{"8,x": "a radius and a tick", "0": "a radius", "8,1.5": "a tick", "8,0,0,5": "a run speed from 4", "8,0,4,1e9": "to 99"} {
		expectOutcome(t, slopelab("", "survey", "#preset=crag-at-seam&tab=survey&survey="+bad), 2, want)
	}
}
