package main

import (
	"strings"
	"testing"
	"time"
)

func TestProgressRewritesItsLineOnlyOnATerminal(t *testing.T) {
	for _, c := range []struct {
		terminal       bool
		returns, lines int
	}{{true, 101, 1}, {false, 0, 11}} {
		var out strings.Builder
		m := meter{out: &out, rewrites: c.terminal}
		for done := range 1001 {
			m.showCount("Reading", done, 1000)
		}
		m.end()
		if strings.Count(out.String(), "\r") != c.returns || strings.Count(out.String(), "\n") != c.lines {
			t.Errorf("%+v: %q", c, out.String())
		}
	}
}

func TestOnlyLongWorkOnATerminalShowsProgress(t *testing.T) {
	for _, c := range []struct {
		terminal bool
		after    time.Duration
		want     string
	}{{true, 0, "\rWork: 50%\rWork: 100%\n"}, {true, time.Hour, ""}, {false, 0, ""}} {
		var out strings.Builder
		steps := 0
		next := func() bool { steps++; return steps < 2 }
		(&meter{out: &out, rewrites: c.terminal}).follow("Work", c.after, next, func() float64 { return 0.5 })
		if out.String() != c.want || steps != 2 {
			t.Errorf("%+v: %q", c, out.String())
		}
	}
}
