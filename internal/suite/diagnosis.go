package suite

import (
	"fmt"
	"slices"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/study/compare"
	"slopelab/physics"
)

func (r *Result) isExplainedBy(q physics.Quirks) bool {
	return slices.ContainsFunc(r.families, func(f compare.Family) bool { return f.Has(q) })
}

func count(results []*Result, holds func(*Result) bool) (n int) {
	for _, r := range results {
		if holds(r) {
			n++
		}
	}
	return n
}

// likeliest is the set of quirks that gives the most of the client's traces, passed or failed. It
// starts from each rule set, and takes over what one more case asks for as long as that gains.
func likeliest(results []*Result) physics.Quirks {
	scores := map[physics.Quirks]int{}
	score := func(q physics.Quirks) int {
		if _, known := scores[q]; !known {
			scores[q] = count(results, func(r *Result) bool { return r.isExplainedBy(q) })
		}
		return scores[q]
	}
	betterFirst := func(a, b physics.Quirks) int {
		if score(a) != score(b) {
			return score(b) - score(a)
		}
		return compare.SmallestFirst(a, b)
	}
	var peaks []physics.Quirks
	for _, set := range fixture.RuleSets() {
		at := set.Quirks
		for next := slices.MinFunc(neighbours(at, results), betterFirst); next != at; next = slices.MinFunc(neighbours(at, results), betterFirst) {
			at = next
		}
		peaks = append(peaks, at)
	}
	return slices.MinFunc(peaks, betterFirst)
}

// neighbours is a set itself, those that lack one of its quirks, and the nearest that explain each case.
func neighbours(q physics.Quirks, results []*Result) []physics.Quirks {
	sets := []physics.Quirks{q}
	for rest := q; rest != 0; rest &= rest - 1 {
		sets = append(sets, q&^(rest&-rest))
	}
	for _, r := range results {
		for _, family := range r.families {
			sets = append(sets, family.Nearest(q))
		}
	}
	slices.Sort(sets)
	return slices.Compact(sets)
}

// diagnose says what the failures have in common, a sentence to a line.
func diagnose(results []*Result) (lines []string) {
	failures := slices.DeleteFunc(slices.Clone(results), (*Result).Passed)
	if len(failures) == 0 {
		return nil
	}
	of := func(n int) string { return fmt.Sprintf("%d of %s", n, text.Count(len(failures), "failure")) }
	best := likeliest(results)
	unexplained := slices.DeleteFunc(slices.Clone(failures), func(r *Result) bool { return r.isExplainedBy(best) })
	if explained := len(failures) - len(unexplained); explained > 0 {
		lines = append(lines, setName(best)+" explains "+of(explained)+despite(best, results)+".")
	}
	if mistake, n := commonestMistake(unexplained); n > 0 {
		lines = append(lines, "In "+of(n)+": "+mistake)
	}
	unexplained = slices.DeleteFunc(unexplained, func(r *Result) bool { return r.mistake != "" })
	if n := count(unexplained, func(r *Result) bool { return r.broke }); n > 0 {
		lines = append(lines, "The client crashed, timed out or gave no whole trace in "+of(n)+".")
	}
	if rest := slices.DeleteFunc(unexplained, func(r *Result) bool { return r.broke }); len(rest) > 0 {
		lines = append(lines, "Nothing that slopelab knows accounts for "+of(len(rest))+". Begin with "+rest[0].ID()+".")
	}
	return lines
}

// setName has that of the rule set too, if it is one.
func setName(q physics.Quirks) string {
	for _, set := range fixture.RuleSets() {
		if set.Quirks == q && q != physics.Retail {
			return "The rule set " + set.Name + " (" + compare.SetName(q) + ")"
		}
	}
	return compare.SetName(q)
}

func despite(q physics.Quirks, results []*Result) string {
	if n := count(results, func(r *Result) bool { return r.Passed() && !r.isExplainedBy(q) }); n > 0 {
		return ", but would fail " + text.Count(n, "case") + " that passed"
	}
	return ""
}

// commonestMistake counts by the first words, as the numbers after them differ from case to case.
func commonestMistake(failures []*Result) (mistake string, most int) {
	const opening = 19 // characters
	counts := map[string]int{}
	for _, r := range failures {
		kind := text.Clip(r.mistake, opening)
		if counts[kind]++; r.mistake != "" && counts[kind] > most {
			mistake, most = r.mistake, counts[kind]
		}
	}
	return mistake, most
}
