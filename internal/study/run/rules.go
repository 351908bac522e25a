package run

import (
	"fmt"
	"slices"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
)

// WithRules is f under other rules, written as in "retail,steep-blocks,gravity=-9.81". Without a rule
// set's name they are changes to retail.
func WithRules(f *fixture.Fixture, rules string) (*fixture.Fixture, error) {
	names := strings.FieldsFunc(rules, func(r rune) bool { return r == ',' || r == '+' || r == ' ' })
	other := *f
	other.TakeRules(fixture.New())
	isConstant := func(name string) bool { return strings.Contains(name, "=") }
	for _, name := range names {
		if !isConstant(name) {
			continue
		}
		if err := SetConstant(&other, name); err != nil {
			return nil, err
		}
	}
	if names = slices.DeleteFunc(names, isConstant); len(names) > 0 {
		set, notASet := fixture.ParseRules(names[0])
		_, notAQuirk := fixture.ParseQuirks(names[0])
		switch {
		case notASet == nil:
			other.Rules = set.Name
			names = names[1:]
		case notAQuirk != nil:
			return nil, notASet
		}
	}
	var err error
	other.Quirks, err = fixture.ParseQuirks(names...)
	return &other, err
}

// SetConstant takes one as in "gravity=-9.81".
func SetConstant(f *fixture.Fixture, assignment string) error {
	name, typed, _ := strings.Cut(assignment, "=")
	constant, err := fixture.FindConstant(name)
	if err != nil {
		return err
	}
	value, err := text.ParseNumber(typed, false)
	if err != nil || !constant.Allows(value) {
		return fmt.Errorf("%s must be %s, as in %[1]s=%[3]v", constant.Name, constant.Range(), constant.In(nil))
	}
	constant.Set(f, value)
	return nil
}

// RulesLabel is such as "retail + steep-blocks + gravity=-9.81". WithRules reads it back.
func RulesLabel(f *fixture.Fixture) string {
	return strings.Join(rulesOf(f), " + ")
}

// RulesParameter is RulesLabel as a link spells it.
func RulesParameter(f *fixture.Fixture) string { return strings.Join(rulesOf(f), ",") }

func rulesOf(f *fixture.Fixture) []string {
	return slices.Concat([]string{f.Rules}, f.Quirks.Names(), ChangedConstants(f))
}

// ChangedConstants are written as SetConstant takes them.
func ChangedConstants(f *fixture.Fixture) (assignments []string) {
	if len(f.Constants) == 0 {
		return nil
	}
	for _, constant := range fixture.Constants() {
		if value, isChanged := f.Constants[constant.Name]; isChanged {
			assignments = append(assignments, constant.Name+"="+text.Exact(value))
		}
	}
	return assignments
}
