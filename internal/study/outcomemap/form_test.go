package outcomemap_test

import (
	"strings"
	"testing"

	"slopelab/internal/reference"
	"slopelab/internal/study/outcomemap"
)

func typedForm(x, y outcomemap.AxisForm, measure, versus string) outcomemap.Form {
	return outcomemap.Form{X: x, Y: y, Measure: measure, Size: " 20 ", Versus: versus}
}

func TestAFormAsPeopleTypeIt(t *testing.T) {
	f := reference.Fixture(t, "retail/glide-45")
	heading := outcomemap.AxisForm{Knob: "heading", From: "+5", To: "45°"}
	speed := outcomemap.AxisForm{Knob: "speed", From: "3,12 m/s", To: " "}
	ticks := outcomemap.AxisForm{Knob: "ticks", To: "1,000"}
	for want, form := range map[string]outcomemap.Form{
		"heading,5,45,speed,3.12,20,stuck,20":                  typedForm(heading, speed, "stuck", "not rules"),
		"ticks,1,1000,speed,3.12,20,gap,20,ace":                typedForm(ticks, speed, "gap", ""),
		"heading,5,45,ticks,1,1000,gap,20,retail,steep-blocks": typedForm(heading, ticks, "gap", "Retail + steep_blocks"),
	} {
		spec, err := form.Spec(f)
		if err != nil || spec.String() != want {
			t.Fatalf("%+v gave %s, %v", form, spec, err)
		}
		if again, err := spec.Form().Spec(f); err != nil || again.String() != want {
			t.Errorf("%s came back as %s, %v", want, again, err)
		}
	}
	heading.To = "1,000"
	if _, err := typedForm(heading, speed, "stuck", "").Spec(f); err == nil || !strings.Contains(err.Error(), "ambiguous") {
		t.Error(err)
	}
}
