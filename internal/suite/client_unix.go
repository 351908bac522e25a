//go:build unix

package suite

import (
	"os/exec"
	"syscall"
)

// killWithChildren makes a time-out end the client that a launcher, such as cargo, has started.
func killWithChildren(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
