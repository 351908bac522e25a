package session

import "testing"

func TestALocationComesWithItsTickSoThatOpenNeedNotRunItAgain(t *testing.T) {
	p := withOtherFiles(t)
	p.paste(atATree, false)
	l, err := p.openLocation([]byte(atATree), false)
	equal(t, err, nil)
	equal(t, l.View.Tick, 8)
}

func TestPastingTwoLocationsSaysWhichOpens(t *testing.T) {
	contains(t, withOtherFiles(t).paste(atATree+"\n"+onTheGreen, false).Warnings, "2 locations, and only 0x01B50100 [33 -59 0.005] is used")
}
