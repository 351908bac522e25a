//go:build !windows

package main

import (
	"os"
	"syscall"

	"github.com/google/renameio/v2/maybe"
)

const errAddressInUse = syscall.EADDRINUSE

// writeWhole writes beside a file, and then takes its place.
var writeWhole = maybe.WriteFile

func isNullDevice(path string) bool { return path == os.DevNull }
