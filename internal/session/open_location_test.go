package session

import "testing"

func TestALocationComesWithItsTickSoThatOpenNeedNotRunItAgain(t *testing.T) {
	p := withOtherFiles(t)
	p.paste(atATree, false)
	l, err := p.openLocation(&OpenRequest{upload: upload{[]byte(atATree)}})
	equal(t, err, nil)
	equal(t, l.View.Tick, 8)
}

func TestPastingTwoLocationsSaysWhichOpens(t *testing.T) {
	contains(t, withOtherFiles(t).paste(atATree+"\n"+onTheGreen, false).Warnings, "2 locations, and only 0x01B50100 [33 -59 0.005] is used")
}

func TestALocationKeepsTheRulesAndFindsItsTickUnderThem(t *testing.T) {
	const atTheCrag = "0x67450005 [8 109 9.42] 0.707107 0 0 0.707107" // which ace walks through
	p := visit(t, "glide-45")
	paste := func() *OpenReply {
		return call[OpenReply](p, "open", OpenRequest{upload: upload{[]byte(atTheCrag)}, IslandInUse: true, Current: p.fixture})
	}
	equal(t, paste().View.Tick, 34)
	p.setRules("ace")
	equal(t, paste().View.Tick == 34, false)

	p.setRules("retail,steep-blocks")
	contains(t, paste().Fixture, "steep-blocks")
}

func TestALocationThatSticksAfterItsFirstObstacleIsNotSaidNeverToStick(t *testing.T) {
	const belowTheStairs = "0x67460024 [105 85.4 15.005] 0.326 0 0 -0.945"
	opened := withOtherFiles(t).paste(belowTheStairs, false)
	equal(t, opened.View.Tick, 33)
	equal(t, len(opened.Warnings), 0)
}
