package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// moduleOf has one function. An empty compiler leaves out the section that names it.
func moduleOf(compiler string, code ...byte) []byte {
	sections := []section{{codeSection, appendSized([]byte{1}, slices.Concat([]byte{0}, code, []byte{opEnd}))}}
	if compiler != "" {
		sections = append(sections, section{customSection, appendSized([]byte(producedByGo), []byte(compiler))})
	}
	return joinModule(sections)
}

// packed is nil if no file was written.
func packed(t *testing.T, module []byte) (output []byte, notice string, err error) {
	t.Helper()
	in, out := filepath.Join(t.TempDir(), "in.wasm"), filepath.Join(t.TempDir(), "out.wasm")
	if err := os.WriteFile(in, module, 0o644); err != nil {
		t.Fatal(err)
	}
	var notices strings.Builder
	err = packFile(in, out, &notices)
	output, _ = os.ReadFile(out)
	return output, notices.String(), err
}

func TestAModuleFromATestedGoIsRewritten(t *testing.T) {
	for _, compiler := range []string{"go1.26.0", "go1.26.8", "go1.26.8-X:nogreenteagc"} {
		output, notice, err := packed(t, moduleOf(compiler, opNop))
		if err != nil || notice != "" || !bytes.Equal(output, moduleOf(compiler)) {
			t.Errorf("%s: % x, %q, %v", compiler, output, notice, err)
		}
	}
}

func TestADoubtfulModuleIsCopiedWithTheReason(t *testing.T) {
	for reason, module := range map[string][]byte{
		`built with "go1.99.1"`:   moduleOf("go1.99.1", opNop),
		`built with "devel +abc"`: moduleOf("devel +abc", opNop),
		"does not say which Go":   moduleOf("", opNop),
		"unknown opcode 0xFD":     moduleOf("go1.26.8", opNop, 0xFD, 0),
		"unknown opcode 0x12":     moduleOf("go1.26.8", opNop, 0x12, 0),
		"unknown opcode 0xFC 8":   moduleOf("go1.26.8", opNop, opPrefix, 8, 0, 0),
		"not laid out as Go's":    moduleOf("go1.26.8", opNop, opBr, 5),
	} {
		output, notice, err := packed(t, module)
		if err != nil || !strings.Contains(notice, reason) || !bytes.Equal(output, module) {
			t.Errorf("%s: % x, %q, %v", reason, output, notice, err)
		}
	}
}

func TestWhatIsNotAWholeModuleIsRefused(t *testing.T) {
	whole := string(moduleOf("go1.26.8"))
	for file, fault := range map[string]string{
		"":                        "not a WebAssembly module",
		"<!doctype html>":         "not a WebAssembly module",
		"\x00asm\x0d\x00\x01\x00": "not a WebAssembly module",
		whole[:len(whole)-1]:      "cut short or damaged",
		whole + "\n":              "cut short or damaged",
	} {
		output, _, err := packed(t, []byte(file))
		if err == nil || !strings.Contains(err.Error(), "in.wasm: it is "+fault) || output != nil {
			t.Errorf("%q: % x, %v", file, output, err)
		}
	}
}
