package suite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"slopelab/internal/base/text"
)

// Client is a command that takes a fixture's path as its last argument, and prints a trace.
type Client struct {
	Command []string
	Timeout time.Duration // for each case
}

// The most that is kept of a client's output, in bytes.
const (
	mostOutput = 64 << 20
	mostErrors = 64 << 10
)

// limited keeps the start of what is written to it.
type limited struct {
	kept   bytes.Buffer
	most   int
	onFull func() // or nil
}

func (l *limited) Write(p []byte) (int, error) {
	room := l.most - l.kept.Len()
	l.kept.Write(p[:min(len(p), room)])
	if len(p) > room && l.onFull != nil {
		l.onFull()
	}
	return len(p), nil
}

var (
	errTimeOut = errors.New("timed out")
	errFlood   = errors.New("printed more than 64 MiB")
)

// run gives what the client printed, and what went wrong with it, if anything did. It is an error
// only if the client could not be started, or the check was interrupted.
func (c Client) run(ctx context.Context, fixturePath string) (output []byte, fault string, err error) {
	own, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	own, cancel := context.WithTimeoutCause(own, c.Timeout, errTimeOut)
	defer cancel()
	stdout := limited{most: mostOutput, onFull: func() { stop(errFlood) }}
	stderr := limited{most: mostErrors}
	command := exec.CommandContext(own, c.Command[0], append(slices.Clone(c.Command[1:]), fixturePath)...)
	command.Stdout = &stdout
	command.Stderr = &stderr
	command.WaitDelay = time.Second // a child of its own may keep the pipes open
	release, err := startWithChildren(command)
	defer release()
	if err != nil && own.Err() == nil {
		return nil, "", fmt.Errorf("cannot start the client: %w", err)
	}
	err = command.Wait()
	switch cause := context.Cause(own); {
	case ctx.Err() != nil:
		return nil, "", errors.New("the check was stopped")
	case err == nil || errors.Is(err, exec.ErrWaitDelay) && cause == nil:
		return stdout.kept.Bytes(), "", nil
	case errors.Is(cause, errTimeOut):
		fault = fmt.Sprintf("the client timed out after %v", c.Timeout)
	case cause != nil:
		fault = "the client " + cause.Error()
	default:
		fault = "the client failed with " + err.Error()
	}
	return stdout.kept.Bytes(), fault + quoteErrors(stderr.kept.String()), nil
}

// saidMark comes before the client's own words.
const saidMark = ", and said: "

// quoteErrors has the first lines, where a panic or an exception names itself.
func quoteErrors(stderr string) string {
	const most = 300 // characters
	if said := strings.Join(strings.Fields(text.OneLine(stderr)), " "); said != "" {
		return saidMark + text.Clip(said, most)
	}
	return ""
}
