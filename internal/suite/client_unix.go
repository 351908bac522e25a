//go:build unix

package suite

import (
	"os/exec"
	"syscall"
)

// startWithChildren makes a time-out end the client that a launcher, such as cargo, has started.
// Call release after the command has ended.
func startWithChildren(command *exec.Cmd) (release func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	return func() {}, command.Start()
}
