package suite

import (
	"errors"
	"os/exec"

	"golang.org/x/sys/windows"
)

// startWithChildren makes a time-out end the client that a launcher, such as cargo, has started.
// Call release after the command has ended.
func startWithChildren(command *exec.Cmd) (release func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return func() {}, err
	}
	release = func() { _ = windows.CloseHandle(job) }
	command.Cancel = func() error {
		// The command itself may not have joined the job.
		return errors.Join(command.Process.Kill(), windows.TerminateJobObject(job, 1))
	}
	if err := command.Start(); err != nil {
		return release, err
	}
	// A client that cannot join, perhaps because it has ended already, is still worth checking.
	_ = command.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return release, nil
}
