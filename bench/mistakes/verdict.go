package main

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// cause is what a report would have to say of a mistake.
type cause struct {
	proof *regexp.Regexp // the beginning of a true "explains", if slopelab could have one
	steps *regexp.Regexp // the kinds of step that the mistaken lines decide
}

// provable is a wrong number or a wrong world. Only a proof counts.
func provable(headline string) cause { return cause{proof: regexp.MustCompile(headline)} }

// rule takes kinds of step, in which * stands for anything.
func rule(kinds string) cause {
	either := strings.NewReplacer(" ", "|", "*", `\w*`).Replace(kinds)
	return cause{steps: regexp.MustCompile(`^Suspect .*\((` + either + `)[,)]`)}
}

type verdict struct {
	isCaught, isFirst, hasWrongProof bool

	headline string
	took     time.Duration
}

var claim = regexp.MustCompile(`(?m)^\S.* explains \d`)

func (c cause) judge(report string) (v verdict) {
	v.headline, _, _ = strings.Cut(strings.TrimSpace(report), "\n")
	isTrueProof := func(line string) bool { return c.proof != nil && claim.MatchString(line) && c.proof.MatchString(line) }
	v.isFirst = isTrueProof(v.headline) || c.steps != nil && c.steps.MatchString(v.headline)
	for _, line := range claim.FindAllString(report, -1) {
		v.hasWrongProof = v.hasWrongProof || !isTrueProof(line)
	}
	return v
}

func (v verdict) word() string {
	switch {
	case !v.isCaught:
		return "MISSED"
	case v.hasWrongProof:
		return "WRONG PROOF"
	case v.isFirst:
		return "first"
	}
	return "caught"
}

func summary(all []verdict) string {
	var caught, first, wrong int
	var longest time.Duration
	for _, v := range all {
		caught += count(v.isCaught)
		first += count(v.isFirst)
		wrong += count(v.hasWrongProof)
		longest = max(longest, v.took)
	}
	return fmt.Sprintf("Of %d mistakes, %d were caught, %d had their true cause first, and %d got a wrong proof. The longest check took %.1f s.",
		len(all), caught, first, wrong, longest.Seconds())
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
