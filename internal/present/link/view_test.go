package link

import (
	"strings"
	"testing"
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
