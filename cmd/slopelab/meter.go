package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
)

// meter shows progress: on a terminal by rewriting one line, and elsewhere by a line for each tenth.
type meter struct {
	out      io.Writer
	rewrites bool
	next     int // the least percentage that is worth showing
}

func newMeter(cmd *cobra.Command) *meter {
	return &meter{out: cmd.ErrOrStderr(), rewrites: isTerminal(cmd.ErrOrStderr())}
}

func (m *meter) showCount(label string, done, total int) { m.show(label, 100*done/max(total, 1)) }

func (m *meter) show(label string, percent int) {
	if percent < m.next {
		return
	}
	line := fmt.Sprintf("%s: %d%%", label, percent)
	if m.rewrites {
		m.print("\r" + line)
		m.next = percent + 1
	} else {
		m.print(line + "\n")
		m.next = percent/10*10 + 10
	}
}

func (m *meter) end() {
	if m.rewrites && m.next > 0 {
		m.print("\n")
	}
}

// print ignores failure, as the result matters more than its progress.
func (m *meter) print(s string) { _, _ = io.WriteString(m.out, s) }

// work calls next until it is false. Work that turns out to be long shows its progress, but only
// on a terminal, as a script may take anything on standard error for a warning.
func work(cmd *cobra.Command, label string, next func() bool, progress func() float64) {
	const long = 500 * time.Millisecond
	newMeter(cmd).follow(label, long, next, progress)
}

func (m *meter) follow(label string, after time.Duration, next func() bool, progress func() float64) {
	began := time.Now()
	for next() {
		if m.rewrites && time.Since(began) >= after {
			m.show(label, int(100*progress()))
		}
	}
	if m.next > 0 {
		m.show(label, 100)
	}
	m.end()
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
