package session

import "testing"

func TestALocationComesWithItsTickSoThatOpenNeedNotRunItAgain(t *testing.T) {
	p := withOtherFiles(t)
	p.paste(atATree, false)
	l, err := p.openLocation([]byte(atATree), false)
	equal(t, err, nil)
	equal(t, l.View.Tick, 8)
}
