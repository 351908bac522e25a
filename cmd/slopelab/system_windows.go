package main

import (
	"path/filepath"
	"strings"

	"github.com/moby/sys/atomicwriter"
	"golang.org/x/sys/windows"
)

// syscall.EADDRINUSE exists here too, but nothing returns it.
const errAddressInUse = windows.WSAEADDRINUSE

// writeWhole writes beside a file, and then takes its place. Here renameio would write in place.
var writeWhole = atomicwriter.WriteFile

// isNullDevice goes by the full path, which is the same for NUL, nul and NUL:. os.Stat may take the
// device for a file.
func isNullDevice(path string) bool {
	full, err := filepath.Abs(path)
	return err == nil && strings.EqualFold(full, `\\.\NUL`)
}
