package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// useSamples moves into a copy of the logging samples, with a compiler on the PATH. The one that
// tools/ensure-compiler installs is in a folder of .tools.
func useSamples(t *testing.T, compiler, folder string) {
	t.Helper()
	installed, err := filepath.Abs(filepath.Join("../../.tools", compiler, folder))
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", installed+string(os.PathListSeparator)+os.Getenv("PATH"))
	if err := exec.Command(compiler, "--version").Run(); err != nil {
		if os.Getenv("REQUIRE_COMPILERS") != "" {
			t.Fatalf("%s is required: %v", compiler, err)
		}
		t.Skipf("there is no %s: %v", compiler, err)
	}
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS("../../docs/samples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(copied)
}

func mustExecute(t *testing.T, commandLine string) (stdout, stderr string) {
	t.Helper()
	var out, complaints bytes.Buffer
	words := strings.Fields(commandLine)
	command := exec.Command(words[0], words[1:]...)
	command.Stdout, command.Stderr = &out, &complaints
	if err := command.Run(); err != nil {
		t.Fatalf("%s: %v\n%s%s", commandLine, err, &out, &complaints)
	}
	return out.String(), complaints.String()
}

func mustMatchAFreeFall(t *testing.T, client string) (stderr string) {
	t.Helper()
	trace, stderr := mustExecute(t, client+" cases/free-fall.json")
	got := slopelab(trace, "diff", "cases/free-fall.json", "-", "--strict")
	if got.status != 0 || !strings.Contains(got.stdout, "Compared 46 of 46 ticks and 3 of 17 fields") {
		t.Errorf("%+v", got)
	}
	return stderr
}

func mustPassCheck(t *testing.T, client string) {
	t.Helper()
	args := strings.Fields("check --cases cases --only cases-free-fall --timeout 5m -- " + client)
	if got := slopelab("", args...); got.status != 0 {
		t.Errorf("%+v", got)
	}
}

func mustLogAnyFloat(t *testing.T, client string) {
	t.Helper()
	// 1e39 is infinite as a float32, and 10.0000105 needs all of its nine digits.
	const overflowing = `{"ticks": 1, "tickRate": 30, "body": {"position": [-1e39, 1e39, 10.0000105], "velocity": [1e39, 0, 0]}}`
	if err := os.WriteFile("overflowing.json", []byte(overflowing), 0o600); err != nil {
		t.Fatal(err)
	}
	trace, _ := mustExecute(t, client+" --ignored overflowing.json")
	start, next, _ := strings.Cut(trace, "\n")
	if !strings.Contains(start, `["-Infinity","Infinity",10.0000105]`) || !strings.Contains(next, `["NaN","Infinity",`) ||
		!json.Valid([]byte(start)) || !json.Valid([]byte(next)) {
		t.Error(trace)
	}
}

func TestTheRustSampleLogsATrace(t *testing.T) {
	useSamples(t, "rustc", "bin")
	mustExecute(t, "rustc --edition 2021 -D warnings log_trace.rs")
	if exec.Command("rustfmt", "--version").Run() == nil {
		mustExecute(t, "rustfmt --edition 2021 --check log_trace.rs")
	}
	const client = "./log_trace"
	mustMatchAFreeFall(t, client)
	mustPassCheck(t, client)
	mustLogAnyFloat(t, client)
}

func TestTheCSharpSampleLogsATraceInAnyCulture(t *testing.T) {
	t.Setenv("DOTNET_CLI_HOME", t.TempDir())
	t.Setenv("DOTNET_CLI_TELEMETRY_OPTOUT", "true")
	t.Setenv("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "true")
	t.Setenv("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
	useSamples(t, "dotnet", "lib/dotnet")
	mustExecute(t, "dotnet format whitespace --folder --verify-no-changes")
	// With a folder as its only source of packages, the build cannot use the network.
	mustExecute(t, "dotnet build --source . --disable-build-servers -o built")
	const client = "dotnet built/LogTrace.dll"
	for culture, seconds := range map[string]string{"en_US.UTF-8": "1.5 s", "de_DE.UTF-8": "1,5 s"} {
		t.Setenv("LC_ALL", culture)
		if said := mustMatchAFreeFall(t, client); !strings.Contains(said, seconds) {
			t.Errorf("the culture %s did not take effect: %s", culture, said)
		}
		mustLogAnyFloat(t, client)
	}
	mustPassCheck(t, client)
}
