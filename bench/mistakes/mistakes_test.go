package main

import "testing"

func TestEveryMistakeStillFitsTheEngine(t *testing.T) {
	for _, m := range mistakes {
		if _, err := m.applied("../../physics"); err != nil {
			t.Errorf("%s: %v", m.name, err)
		}
	}
}

func TestOnlyTheTrueCauseCounts(t *testing.T) {
	const (
		proof   = "gravity −9.81 explains 9 of 9 failures.\n  It should be −9.8.\n"
		suspect = "Suspect for 3 of 3 failures: “a slide” (SlideCrease, in retail's slide_sphere).\n"
	)
	for _, c := range []struct {
		cause        cause
		report, want string
	}{
		{provable("^gravity −9.81"), proof, "first"},
		{provable("^gravity −9.7"), proof, "WRONG PROOF"},
		{rule("Slide*"), suspect, "first"},
		{rule("Slide"), suspect, "caught"},
		{rule("Slide*"), suspect + proof, "WRONG PROOF"},
	} {
		v := c.cause.judge(c.report)
		if v.isCaught = true; v.word() != c.want {
			t.Errorf("%q is judged %q, want %q", c.report, v.word(), c.want)
		}
	}
}
