package link

import (
	"strings"
	"testing"

	"slopelab/internal/study/outcomemap"
)

func TestAFlagIsOnOrOffOrRefused(t *testing.T) {
	for value, want := range map[string]bool{"1": true, "True": true, "yes": true, "": true, "0": false, "false": false, "no": false, "OFF": false} {
		view := View{EachTick: !want, Plain: !want}
		for _, key := range []string{"eachTick", "plain"} {
			if err := view.Set(key, value); err != nil {
				t.Error(err)
			}
		}
		if view.EachTick != want || view.Plain != want {
			t.Errorf("%q gave %+v", value, view)
		}
	}
	for _, key := range []string{"eachTick", "plain"} {
		for _, value := range []string{"2", "nein", "flase"} {
			if err := new(View).Set(key, value); err == nil || !strings.Contains(err.Error(), key+` "`+value+`"`) {
				t.Errorf("%s=%s: %v", key, value, err)
			}
		}
	}
}

func TestADamagedMapCellIsRefused(t *testing.T) {
	undo := MapCellOf(outcomemap.Choice{Undo: []byte("{}")}).Undo
	view := NewView()
	if err := view.Set("mapCell", "3,4,"+undo); err != nil || string(view.MapCell.Choice().Undo) != "{}" {
		t.Fatalf("%+v, %v", view.MapCell, err)
	}
	for _, value := range []string{"", "3,4", "3,4,", "-3,4," + undo, "3,x," + undo, "3,4," + undo[1:], "3,4," + undo + ",5"} {
		if err := view.Set("mapCell", value); err == nil || !strings.Contains(err.Error(), "mapCell") {
			t.Errorf("%q: %v", value, err)
		}
	}
}
