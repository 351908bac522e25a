package session

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slopelab/internal/present/lesson"
	"slopelab/internal/present/link"
	"slopelab/internal/study/edit"
)

// subjects has patterns that must each match a line of a step's sight.
var subjects = map[string][]string{
	"1.1": {"contact normal", "· walking"},
	"1.2": {"contact normal", "· (walking|stuck)"},
	"1.3": {"contact normal", "collision normal"},
	"1.4": {"contact normal", "^climbed"},
	"2.1": {"velocity in", "normal part", "tangential part", "velocity out"},
	"2.2": {"hop of"},
	"2.3": {"normal part", "rebound"},
	"2.4": {"^velocity:"},
	"2.5": {"· (bounce|wall slide|stopped dead)"},
	"3.1": {"normal part", "tangential part", "rebound"},
	"3.2": {"velocity 12 m/s"},
	"3.3": {"^path:", "^Landings: [1-9]"},
	"3.4": {"normal part", "rebound"},
	"3.5": {"contact normal", "· landing$"},
	"3.6": {"^height:", "^Highest hop.*cm"},
	"4.1": {"^path:", "^other:"},
	"4.2": {"^path:", "^other:"},
	"4.3": {"hop of", "^other:"},
	"4.4": {"^path:", "^other:", "^Landings: [1-9]"},
	"5.1": {"^crease:", "face normal", "contact normal"},
	"5.2": {"^probe: distance −", "· stuck"},
	"5.3": {"sliding normal", "^crease:", "^moved:"},
	"5.4": {"^crease:", "^request:"},
	"5.5": {"^crease:", "^request:", `along the crease: 0\.\d`},
	"5.6": {"^crease:", "^moved:"},
	"6.1": {"^stuck:", "^other:"},
	"6.2": {"probes, to", "^other:"},
	"6.3": {"probes, to"},
	"6.4": {"^path:", "^other:"},
	"6.5": {"sliding normal,?( armed| used)?$", `per edge slide: \d`},
	"7.1": {"^climbed", "^moved:"},
	"7.2": {"^(climbed|stuck:)"},
	"7.3": {"^crease:", "^request:"},
	"7.4": {"· (step down|precipice slide)|^descended"},
	"7.5": {"· (falling|precipice slide)"},
	"8.1": {"^portal:", "^cell: in room"},
	"8.2": {"^listed:", "^cell: in room"},
	"8.3": {"^border:", "^turned aside"},
	"8.4": {"^border:", "listed by this size"},
	"8.5": {"^touched:", "^other:"},
}

// askedAbout is the same for questions that point at more than the body and the ground.
var askedAbout = map[string][]string{
	"2.2": {"rebound 0.35 m/s"},
	"3.2": {"rebound"},
	"3.5": {"^velocity:"},
	"8.3": {"^border:"},
}

// sight is the headline, what is drawn, the readouts and how the body has fared, a line each.
func (p *page) sight(seek string) []string {
	moment := call[MomentReply](p, "moment", MomentRequest{Runs: p.runs, View: p.view, Seek: seek})
	lines := []string{moment.Headline}
	for _, item := range moment.Items {
		lines = append(lines, item.Quantity+": "+item.Label)
	}
	for _, readout := range p.lessonStep().Readouts {
		lines = append(lines, readout.Label+": "+strings.Join(readout.Values, " "))
	}
	frames := p.held[p.runs].first().Frames
	moved := frames[moment.Tick].Position.Sub(frames[0].Position)
	for words, holds := range map[string]bool{"climbed": moved.Z() > 0.02, "descended": moved.Z() < -0.02, "turned aside": moved.X() > 0.02} {
		if holds {
			lines = append(lines, words)
		}
	}
	return lines
}

func (p *page) lessonStep() *LessonReply {
	return call[LessonReply](p, "lesson", LessonRequest{p.runs, p.view})
}

func missing(patterns, sight []string) []string {
	return slices.DeleteFunc(slices.Clone(patterns), func(pattern string) bool {
		return slices.ContainsFunc(sight, regexp.MustCompile("(?m)"+pattern).MatchString)
	})
}

// positions are both states of a flag, or a slider's ends and stops that are evenly spread between them.
func positions(t *testing.T, control edit.Field) (values []string) {
	if control.Kind == "flag" {
		return []string{"true", "false"}
	}
	const stops = 50
	number := func(written string) float64 {
		x, err := strconv.ParseFloat(written, 64)
		if err != nil {
			t.Fatal(err)
		}
		return x
	}
	least, greatest := number(control.Range[0]), number(control.Range[1])
	if opens := number(control.Value); opens < least || opens > greatest {
		t.Errorf("%s opens at %v, which is off its slider", control.ID, opens)
	}
	for i := range stops + 1 {
		values = append(values, fmt.Sprintf("%.3f", least+(greatest-least)*float64(i)/stops))
	}
	return values
}

func sweepControl(p *page, control edit.Field, subject []string) {
	seek := p.lessonStep().Seek
	for _, value := range positions(p.t, control) {
		p.set(control.ID, value)
		if lost := missing(subject, p.sight(seek)); len(lost) > 0 || p.shown.StartsInside {
			p.t.Errorf("with %s at %s, the scene lacks %q; the start is buried: %v", control.ID, value, lost, p.shown.StartsInside)
			return
		}
	}
}

// sweepTime asks less, as a subject comes and goes with time: the body on every tick, and the subject on one.
func sweepTime(p *page, subject []string) {
	isFound := false
	for p.view.Tick = range p.held[p.runs].first().Frames {
		sight := p.sight("")
		isFound = isFound || len(missing(subject, sight)) == 0
		if len(missing([]string{"^body:"}, sight)) > 0 {
			p.t.Errorf("tick %d has no body", p.view.Tick)
		}
	}
	if !isFound {
		p.t.Errorf("no tick has all of %q", subject)
	}
}

func TestEveryControlOfALessonKeepsItsSubjectInTheScene(t *testing.T) {
	lessons, _ := lesson.All()
	for l := range lessons {
		for n, step := range lessons[l].Steps {
			name := fmt.Sprintf("%d.%d", l+1, n+1)
			t.Run(name, func(t *testing.T) {
				subject := subjects[name]
				if subject == nil {
					t.Fatal("the step has no subject")
				}
				place := link.Place{Lesson: l + 1, Step: n + 1}
				if step.Ask != nil {
					if lost := missing(askedAbout[name], visit(t, place.Fragment()).sight("")); len(lost) > 0 {
						t.Errorf("the question's scene lacks %q", lost)
					}
					place.Answer = 1
				}
				for _, control := range visit(t, place.Fragment()).lessonStep().Controls {
					if p := visit(t, place.Fragment()); control.ID == "tick" {
						sweepTime(p, subject)
					} else {
						sweepControl(p, control, subject)
					}
				}
			})
		}
	}
}
