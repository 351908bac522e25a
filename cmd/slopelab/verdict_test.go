package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func linesOfRun(args ...string) []string {
	return slices.Collect(strings.Lines(slopelab("", append([]string{"run", "--format", "jsonl"}, args...)...).stdout))
}

func TestAMissingTickIsADifferenceUnlessItIsLeftOutOnPurpose(t *testing.T) {
	lines := linesOfRun("glide-45")
	for why, log := range map[string][]string{
		"it ends after tick 2": lines[:3],
		"it lacks tick 7":      slices.Delete(slices.Clone(lines), 7, 8),
		"it lacks tick 0":      lines[1:],
		"it goes on past":      append(slices.Clone(lines), strings.Replace(lines[30], `"tick":30`, `"tick":31`, 1)),
	} {
		log := strings.Join(log, "")
		expectOutcome(t, slopelab(log, "diff", "glide-45", "-"), 1, "only one has tick", "--strict=false")
		expectOutcome(t, slopelab(log, "diff", "glide-45", "-", "--each-tick"), 1, "only one has tick")
		expectOutcome(t, slopelab(log, "blame", "glide-45", "-"), 1, "not explained, as "+why, "fit retail.")
		expectOutcome(t, slopelab(log, "blame", "glide-45", "-", "--format", "json"), 1, `"explained": false`, `"ruleSets": []`)
		expectOutcome(t, slopelab(log, "diff", "glide-45", "-", "--strict=false"), 0, "agree where both have a tick")
		expectOutcome(t, slopelab(log, "blame", "glide-45", "-", "--strict=false"), 0, "Explained by retail.")
	}
}

func TestAFieldOnSomeTicksIsNotCountedAsCompared(t *testing.T) {
	log := faulty("verdicts/fields-on-tick-0.jsonl")
	for _, command := range []string{"diff", "blame"} {
		expectOutcome(t, slopelab("", command, "glide-45", log), 0, "1 of 17 fields", "Only position could be compared after tick 0.")
		var got struct{ FieldsCompared, FieldsPartlyCompared []string }
		if err := json.Unmarshal([]byte(slopelab("", command, "glide-45", log, "--format", "json").stdout), &got); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(got.FieldsCompared, []string{"position"}) || !slices.Contains(got.FieldsPartlyCompared, "velocity") {
			t.Errorf("%s: %+v", command, got)
		}
	}
	lines := linesOfRun("glide-45")
	lines[9] = strings.Replace(lines[9], `"velocity":[0,0,0],`, "", 1)
	expectOutcome(t, slopelab(strings.Join(lines, ""), "diff", "glide-45", "-"), 0, "16 of 17 fields. Only some ticks have velocity to compare.")
}

func TestALinkThatWouldMeanSomethingElseIsRefused(t *testing.T) {
	for fragment, want := range map[string]string{
		"#preset=glide-45&rule=ace":               `"rule"; did you mean "rules"`,
		"#rule=ace&preset=glide-45":               `"rule"; did you mean "rules"`,
		"#preset=glide-45;rule=ace":               `"rule"; did you mean "rules"`,
		"#preset=glide-45&ruleset=ace":            `"ruleset"; did you mean "rules"`,
		"#preset=glide-45&quirk=steep-blocks":     `"quirk"; did you mean "quirks"`,
		"#preset=glide-45&rules=ace&rules=retail": "gives rules twice",
		"#preset=glide-45&compare=acee":           `did you mean "ace"`,
		"#preset=glide-45&tick=x":                 `tick "x" is not a whole number`,
	} {
		expectOutcome(t, slopelab("", "diff", "glide-45", fragment), 2, want)
	}
	expectOutcome(t, slopelab("", "diff", "glide-45", "#preset=glide-45&si=1&view=up"), 0, `unknown link parameter "si"`, "part of the link was ignored")
}
