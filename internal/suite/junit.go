package suite

import (
	"encoding/xml"
	"strings"
)

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitTotals
	Suites []junitSuite `xml:"testsuite"`
}

type junitTotals struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
}

type junitSuite struct {
	junitTotals
	Skipped int         `xml:"skipped,attr"`
	Cases   []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitMessage `xml:"failure"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Body    string `xml:",chardata"`
}

func totalsOf(name string, results []*Result) junitTotals {
	return junitTotals{name, len(results), count(results, (*Result).isNewFailure)}
}

// JUnit has a test suite for each group. A known failure counts as skipped.
func JUnit(results []*Result) ([]byte, error) {
	all := junitSuites{junitTotals: totalsOf("slopelab check", results)}
	for _, group := range Groups {
		own := inGroup(results, group)
		suite := junitSuite{junitTotals: totalsOf(group, own)}
		for _, r := range own {
			c := junitCase{Name: r.Name, Class: group, Seconds: float64(r.Took.Milliseconds()) / 1000}
			switch {
			case r.IsKnown:
				c.Skipped = &junitMessage{Message: "known failure: " + r.Problem}
				suite.Skipped++
			case !r.Passed():
				c.Failure = &junitMessage{r.Problem, strings.Join(r.body(), "\n")}
			}
			suite.Cases = append(suite.Cases, c)
		}
		if len(own) > 0 {
			all.Suites = append(all.Suites, suite)
		}
	}
	data, err := xml.MarshalIndent(all, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}
