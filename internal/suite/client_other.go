//go:build !unix

package suite

import "os/exec"

// killWithChildren leaves the default, which ends only the command itself.
func killWithChildren(*exec.Cmd) {}
