package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"slopelab/internal/reference"
)

func TestTheReleasedCommandsAndFlagsHold(t *testing.T) {
	var lines []string
	for _, command := range rootCommand().Commands() {
		lines = append(lines, command.Name())
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			name := command.Name() + " --" + flag.Name
			lines = append(lines, fmt.Sprintf("%s defaults to %q", name, flag.DefValue))
			for kind := range strings.SplitSeq(flag.Value.Type(), "|") {
				lines = append(lines, name+" takes "+kind)
			}
			if flag.Shorthand != "" {
				lines = append(lines, name+" is -"+flag.Shorthand)
			}
		})
	}
	reference.KeepsPromises(t, "commands.txt", lines)
}

func TestTheReleasedOutputFieldsHold(t *testing.T) {
	const unexplained = "tick,x,y,z\n5,0,0,0\n"
	var lines []string
	for _, command := range []string{
		"run glide-45 --format jsonl", "explain glide-45 --tick 3 --format json",
		"show glide-45 --rules ace --quirk landing-gate", "show stairs-up", "show jump-flat", "show sled-downhill", "show #lesson=1",
		"diff glide-45 glide-45 --format json", "diff glide-45 #preset=glide-45&rules=ace --format json",
		"diff glide-45 #preset=glide-45&rules=ace --each-tick --format json",
		"blame glide-45 #preset=glide-45&rules=ace --format json", "blame glide-45 - --format json",
	} {
		args := strings.Fields(command)
		output := json.NewDecoder(strings.NewReader(slopelab(unexplained, args...).stdout))
		for output.More() {
			var value any
			if err := output.Decode(&value); err != nil {
				t.Fatalf("%s: %v", command, err)
			}
			lines = append(lines, fieldsOf(args[0]+" ", value)...)
		}
	}
	for _, command := range []string{"run glide-45", "run glide-45 --format csv", "map glide-rate --size 2"} {
		header, _, _ := strings.Cut(slopelab("", strings.Fields(command)...).stdout, "\n")
		for i, column := range strings.FieldsFunc(header, func(r rune) bool { return r == ',' || r == ' ' }) {
			lines = append(lines, fmt.Sprintf("%s: column %02d is %s", command, i+1, column))
		}
	}
	slices.Sort(lines)
	reference.KeepsPromises(t, "output.txt", slices.Compact(lines))
}

// fieldsOf lists the path and the type of everything in a JSON value.
func fieldsOf(path string, value any) (lines []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			lines = append(lines, fieldsOf(strings.Replace(path+"."+key, ".steps[].steps", ".steps", 1), member)...)
		}
	case []any:
		for _, item := range value {
			lines = append(lines, fieldsOf(path+"[]", item)...)
		}
	case nil:
		lines = append(lines, path+" may be null")
	default:
		lines = append(lines, fmt.Sprintf("%s is %T", path, value))
	}
	return lines
}

// A link goes through the link command and must come back with each of its parameters.
func TestTheReleasedLinkParametersHold(t *testing.T) {
	var lines []string
	for _, fragment := range []string{
		"#preset=glide-45", "#preset=glide-45&tick=3&step=22", "#preset=glide-45&rules=ace&quirks=landing-gate",
		"#preset=glide-45&compare=retail,steep-blocks&view=top&frame=world&tab=compare",
		"#preset=glide-45&camera=10,20,1.5,0,1,2&hide=body,crease&plain=1&range=3,20&view=side&frame=path",
		"#preset=glide-45&map=speed,1,18,heading,0,85,gap,20,ace", "#lesson=2&step=1", "#lesson=5&step=2&tick=9", "#lesson=6&step=2",
	} {
		got := slopelab("", "link", fragment)
		lines = append(lines, fragment+" gives "+strings.TrimSpace(got.stdout+got.stderr))
	}
	reference.KeepsPromises(t, "links.txt", lines)
}
