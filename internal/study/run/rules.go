package run

import (
	"strings"

	"slopelab/fixture"
)

// WithRules is f under other rules, written as in "retail,steep-blocks". Without a rule set's name
// they are quirks on retail.
func WithRules(f *fixture.Fixture, rules string) (*fixture.Fixture, error) {
	names := strings.FieldsFunc(rules, func(r rune) bool { return r == ',' || r == '+' || r == ' ' })
	other := *f
	other.Rules = fixture.RuleSets()[0].Name
	if len(names) > 0 {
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

// RulesLabel is such as "retail + steep-blocks".
func RulesLabel(f *fixture.Fixture) string {
	return strings.Join(append([]string{f.Rules}, f.Quirks.Names()...), " + ")
}
