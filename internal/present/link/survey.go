package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slopelab/internal/base/text"
)

// Survey is a search round where the body is at a tick.
type Survey struct {
	Radius float32 `json:"radius"`
	Tick   int     `json:"tick"`
	// Speeds is the run and the jump, if they are not the fixture's. The way to a finding may be slower than its search.
	Speeds []float32 `json:"speeds"`
}

// ShowsSurvey reports whether a survey is in sight.
func (v *View) ShowsSurvey() bool { return v.Survey != nil && v.Tab == "survey" && v.Lesson == nil }

func (s *Survey) String() string {
	parts := []string{text.Exact(s.Radius), strconv.Itoa(s.Tick)}
	for _, speed := range s.Speeds {
		parts = append(parts, text.Exact(speed))
	}
	return strings.Join(parts, ",")
}

func readSurvey(value string) (*Survey, error) {
	numbers, areNumbers := readNumbers(value)
	if len(numbers) == 1 {
		numbers = append(numbers, 0)
	}
	bad := fmt.Errorf("survey %s is not a radius and a tick, as in 20,0", text.Quote(value))
	if !areNumbers || len(numbers) != 2 && len(numbers) != 4 {
		return nil, bad
	}
	s := &Survey{Radius: numbers[0], Tick: int(numbers[1]), Speeds: numbers[2:]}
	if s.Radius <= 0 || s.Tick < 0 || float32(s.Tick) != numbers[1] {
		return nil, bad
	}
	const slowestRun, fastest = 4, 99 // m/s
	if len(s.Speeds) > 0 && (s.Speeds[0] < slowestRun || s.Speeds[1] < 0 || slices.Max(s.Speeds) > fastest) {
		return nil, fmt.Errorf("survey %s needs a run speed from %d to %d, and a jump speed from 0 to %[3]d", text.Quote(value), slowestRun, fastest)
	}
	return s, nil
}
