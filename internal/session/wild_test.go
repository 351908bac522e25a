package session

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestATraceThatIsNotFiniteIsShownWithoutItsWildNumbers(t *testing.T) {
	const sound = `{"tick": 0, "position": [80.4, 79.8, 0]}` + "\n"
	const wild = `{"tick": 1, "position": [80.4, 80.03, 0], "velocity": [@, 0, 0], "contactNormal": [0, 0, @]}
		{"tick": 2, "position": [@, 80, @], "velocity": [1, 0, 0]}`
	for _, c := range []struct{ log, number, inTable string }{
		{sound + wild, "NaN", "NaN, 80.000, NaN"},
		{sound + wild, "-inf", "−∞, 80.000, −∞"},
		{sound + wild, "1e30", "80.000"},
		{`{"tick": 2, "position": [@, @, @]}`, "null", "NaN, NaN, NaN"},
	} {
		p := visit(t, "glide-45")
		p.bring([]byte(strings.ReplaceAll(c.log, "@", c.number)))
		if !strings.Contains(p.shown.Difference.Verdict, "end no finite distance apart") && c.number != "1e30" {
			t.Errorf("%s: %s", c.number, p.shown.Difference.Verdict)
		}
		for _, x := range call[LoadReply](p, "resume", ResumeRequest{p.runs}).Floats() {
			if math.Abs(float64(x)) > 1e7 { // NaN is a gap in a plot
				t.Fatalf("%s: a plot has %v", c.number, x)
			}
		}
		p.view.Tab = "compare"
		for _, view := range []string{"orbit", "top", "side"} {
			for _, frame := range []string{"body", "path", "world"} {
				p.view.View, p.view.Frame, p.view.Tick = view, frame, 2
				moment := p.moment()
				drawn := fmt.Sprint(moment.Floats(), moment.Focus, moment.Items, moment.Scales)
				if strings.Contains(drawn, "NaN") || strings.Contains(drawn, "Inf") || strings.Contains(drawn, "e+") {
					t.Fatalf("%s, %s, %s: %.300s", c.number, view, frame, drawn)
				}
				if position := moment.Lines[0]; !position.Differs || !strings.Contains(position.Values[1], c.inTable) {
					t.Fatalf("%s: %+v", c.number, position)
				}
			}
		}
	}
}
