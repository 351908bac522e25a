package main

import (
	"github.com/moby/sys/atomicwriter"
	"golang.org/x/sys/windows"
)

// syscall.EADDRINUSE exists here too, but nothing returns it.
const errAddressInUse = windows.WSAEADDRINUSE

// writeWhole writes beside a file, and then takes its place. Here renameio would write in place.
var writeWhole = atomicwriter.WriteFile
