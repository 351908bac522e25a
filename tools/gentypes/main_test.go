package main

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"slopelab/internal/session"
)

// With the type checker, this catches a key that was renamed on either side.
func TestThePagesTypesAreUpToDate(t *testing.T) {
	want, err := generate(session.Calls)
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../web/core/types.d.ts")
	if err != nil || string(got) != want {
		t.Errorf(`web/core/types.d.ts is not what the calls give (%v); run "make types"`, err)
	}
}

func TestWhatCannotBeSentIsRefused(t *testing.T) {
	type kind string
	type named struct {
		Kind kind `json:"kind"`
	}
	type array struct {
		At [3]float32 `json:"at"`
	}
	type untagged struct{ Size int }
	for want, reply := range map[string]any{"main.kind cannot": named{}, "[3]float32 cannot": array{}, "Size has no json tag": untagged{}} {
		call := session.Call{Name: "bad", Request: reflect.TypeFor[session.Nothing](), Reply: reflect.TypeOf(reply)}
		if _, err := generate([]session.Call{call}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%T gave %v", reply, err)
		}
	}
}
