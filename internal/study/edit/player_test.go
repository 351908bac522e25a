package edit_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"slopelab/fixture"
	"slopelab/internal/reference"
	"slopelab/internal/study/edit"
	"slopelab/internal/study/run"
)

// skilled has been through JSON, as a link and undo take it.
func skilled(t *testing.T) *fixture.Fixture {
	t.Helper()
	f, _ := edit.Starter("steep-face")
	f, _ = apply(t, f, "runSkill", "300", "jumpSkill", "250")
	return reference.Parse(t, string(f.JSON()))
}

// shown is what the form's boxes hold.
func shown(f *fixture.Fixture, ids ...string) string {
	var values []string
	for _, id := range ids {
		field, _ := edit.Control(f, id)
		values = append(values, field.Value)
	}
	return strings.Join(values, "|")
}

func TestSkillsAndSpeedsNeverDisagree(t *testing.T) {
	for _, c := range []struct{ id, value, want, notice string }{
		{"heading", "17", "300|250|10.6|8.43568", ""},
		{"runSkill", "800", "800|250|18|8.43568", ""},
		{"load", "1.5", "300|250|7.3|5.96492", ""},
		{"load", "2", "300|250|4|0", "allows none at a load of 2"},
		{"charge", "0", "300|250|10.6|2.61916", ""},
		{"runSkill", " ", "|250|10.6|8.43568", ""},
		{"speed", "5", "|250|5|8.43568", "Run skill is cleared"},
		{"input.0.vy", "0", "|250|7.495|8.43568", "Run skill is cleared"},
		{"drag.move.0", "95 101 0", "|250|0|8.43568", "Run skill is cleared"},
		{"jump", "3", "300||10.6|3", "Jump skill is cleared"},
		{"jumpHeight", "0", "300||10.6|0", "Jump skill is cleared"},
		{"input.1.remove", "", "300||10.6|0", "Jump skill is cleared"},
		{"shape", "wall", "||4|0", "Run skill is cleared"},
	} {
		original := skilled(t)
		f, notice := apply(t, original, c.id, c.value)
		got := shown(f, "runSkill", "jumpSkill", "speed", "jump")
		if got != c.want || !strings.Contains(notice, c.notice) || (notice == "") != (c.notice == "") || len(f.Warnings()) > 0 {
			t.Errorf("%s %s: %s, %q, %v", c.id, c.value, got, notice, f.Warnings())
		}
		if !bytes.Equal(original.JSON(), skilled(t).JSON()) {
			t.Errorf("%s changed the fixture that it was given", c.id)
		}
	}
}

func TestAJumpComesBackWhenTheLoadIsPutDown(t *testing.T) {
	f, _ := apply(t, skilled(t), "input.1.tick", "9")
	if again, _ := apply(t, f, "load", "2.5", "load", "0"); !bytes.Equal(again.JSON(), f.JSON()) {
		t.Errorf("%s", again.JSON())
	}
}

func TestLoadAndChargeWaitForASkill(t *testing.T) {
	for id, want := range map[string]string{"load": "until you give a Run or Jump skill", "charge": "until you give a Jump skill"} {
		f, notice := apply(t, reference.Fixture(t, "retail/jump-flat"), id, "0.5")
		if !strings.Contains(notice, want) || shown(f, id, "speed", "jump") != "0.5|6|7" {
			t.Errorf("%s: %q, %s", id, notice, f.JSON())
		}
	}
}

func TestABadSkillIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"runSkill", "-200", "player.run: -200 is out of range"}, {"jumpSkill", "-1300", "player.jump: -1300 is out of range"},
		{"runSkill", "300.5", "is not a whole number"}, {"charge", "100", "player.charge: 100 is out of range"},
	} {
		if _, _, err := edit.Apply(skilled(t), c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%v: %v", c, err)
		}
	}
}

func TestResumingAndDrivingKeepOnlySkillsThatStillHold(t *testing.T) {
	r, _ := run.Simulate(skilled(t))
	resumed, _ := edit.StartFrom(r, 10)
	driver := edit.Drive([]*run.Run{r}, 2)
	driver.Step(edit.Keys{Jump: true})
	for _, f := range []*fixture.Fixture{resumed, driver.Runs[0].Fixture} {
		if shown(f, "runSkill", "jumpSkill") != "300|" || edit.HeldMove(f) == (mgl32.Vec2{}) || len(f.Warnings()) > 0 {
			t.Errorf("%s", f.JSON())
		}
	}
}
