//go:build wasm

package main

import (
	"runtime"
	"strings"
	"testing"
)

// These run packed, and take each way in which Go enters a function elsewhere than at its start.

//go:noinline
func attempt(work func() int) (result int) {
	for range 2 { // in a loop, a deferred call goes through the runtime
		defer func() {
			if recover() != nil {
				result = -1
			}
		}()
	}
	return work()
}

//go:noinline
func attemptOnce(work func() int) (result int) {
	defer func() {
		if recover() != nil {
			result = -1
		}
	}()
	return work()
}

func TestAPackedFunctionResumesAfterAPanic(t *testing.T) {
	var nothing *int
	var none []int
	for name, fail := range map[string]func() int{
		"nil":      func() int { return *nothing },
		"index":    func() int { return none[0] },
		"division": func() int { return 1 / len(none) },
	} {
		if attempt(fail) != -1 || attemptOnce(fail) != -1 {
			t.Errorf("%s: the panic was not recovered", name)
		}
	}
}

func sumTo(n int) int {
	if n == 0 {
		runtime.Gosched()
		return 0
	}
	return n + sumTo(n-1)
}

func TestAPackedFunctionResumesAfterItsStackHasGrown(t *testing.T) {
	if sum := sumTo(2000); sum != 2001000 {
		t.Errorf("the sum is %d", sum)
	}
}

// Growing a stack and collecting garbage rest on this too.
func TestAPackedFunctionIsFoundByItsAddress(t *testing.T) {
	address, _, _, _ := runtime.Caller(0)
	if name := runtime.FuncForPC(address).Name(); !strings.HasSuffix(name, t.Name()) {
		t.Errorf("found %s", name)
	}
}
