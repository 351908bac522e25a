// Package share writes a moment for an issue thread.
package share

import (
	"fmt"
	"strings"

	"slopelab/fixture"
	"slopelab/internal/base/text"
	"slopelab/internal/format/field"
	"slopelab/internal/format/shape"
	"slopelab/internal/present/explain"
	"slopelab/internal/present/link"
	"slopelab/internal/study/run"
)

// Title is a preset's title, or else the fixture's own on one line, or else its shape. It owns up
// to objects that are not the game's.
func Title(f *fixture.Fixture) string {
	if plan := f.Plan.OrEmpty(); f.IsAtPlace() && len(plan.Changes)+len(plan.Objects) > 0 {
		return plainTitle(f) + " (objects edited)"
	}
	return plainTitle(f)
}

func plainTitle(f *fixture.Fixture) string {
	if preset, found := link.PresetOf(f); found {
		return preset.Title
	}
	for _, preset := range fixture.Presets() {
		if preset.Name == f.Name {
			return preset.Title + " (edited)"
		}
	}
	if title := strings.TrimSpace(text.OneLine(text.Clip(f.Name, 120))); title != "" {
		return title
	}
	if f.Shape != nil {
		if kind, err := shape.Find(f.Shape.Kind); err == nil {
			first := kind.Numbers[0]
			value := text.Short(kind.Values(f.Shape.Numbers)[0], 2)
			if first.Unit == "m" {
				value += " "
			}
			return fmt.Sprintf("%s, %s %s%s", kind.Title, first.Name, value, first.Unit)
		}
	}
	return "Untitled fixture"
}

// FileName is safe on any system, and has no ending.
func FileName(f *fixture.Fixture) string {
	separates := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	words := strings.FieldsFunc(strings.ToLower(text.Clip(f.Name, 60)), separates)
	if len(words) == 0 {
		return "fixture"
	}
	return strings.Join(words, "-")
}

// A word joiner, which is invisible, stops mentions, issue numbers and addresses from becoming links.
var escaper = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
	"(", `\(`, ")", `\)`, "!", `\!`, "|", `\|`, "~", `\~`, "$", `\$`,
	"@", "@\u2060", "#", "\\#\u2060", ":", ":\u2060", "www.", "www\u2060.",
)

func escape(s string) string { return escaper.Replace(text.OneLine(s)) }

// Markdown has the link, the warnings, the sentence and the ticks around the cursor. Without an address
// it asks for the fixture file instead. Each remark that is not empty is a paragraph.
func Markdown(r *run.Run, tick int, address string, remarks ...string) string {
	var b strings.Builder
	heading := fmt.Sprintf("%s, tick %d", escape(Title(r.Fixture)), tick)
	rules := r.Label
	if r.Starts != nil {
		rules += ", one tick at a time"
	}
	if address == "" {
		fmt.Fprintf(&b, "**%s** (%s; too large for a link, so attach `%s.json`)\n\n", heading, rules, FileName(r.Fixture))
	} else {
		fmt.Fprintf(&b, "**[%s](%s)** (%s)\n\n", heading, address, rules)
	}
	if note := strings.TrimSpace(r.Fixture.Note); note != "" {
		fmt.Fprintf(&b, "> Note: %s\n\n", escape(text.Clip(note, 2000)))
	}
	for _, warning := range firstFew(explain.Warnings(r)) {
		fmt.Fprintf(&b, "> Warning: %s.\n\n", escape(warning))
	}
	for _, remark := range remarks {
		if remark != "" {
			fmt.Fprintf(&b, "%s\n\n", escape(remark))
		}
	}
	fmt.Fprintf(&b, "%s\n\n", explain.Summarize(r.Inspect(tick)).Sentence.Plain())
	b.WriteString("| tick | position | velocity | what happened |\n| ---: | --- | --- | --- |\n")
	for i := max(tick-2, 0); i <= min(tick+2, r.Last()); i++ {
		number := fmt.Sprint(i)
		if i == tick {
			number = "**" + number + "**"
		}
		fmt.Fprintf(&b, "| %s | %s | %s | %s |\n", number, explain.Position(r, i),
			explain.Value(r, i, field.Velocity, false), explain.Headline(r.Inspect(i)))
	}
	return b.String()
}

func firstFew(warnings []string) []string {
	const most = 5
	if len(warnings) <= most {
		return warnings
	}
	return append(warnings[:most-1], fmt.Sprintf("the link shows %d more", len(warnings)-most+1))
}
