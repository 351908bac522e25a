package link

import (
	"fmt"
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
	const lastTick = 1e6
	if !areNumbers || len(numbers) != 2 && len(numbers) != 4 || numbers[1] < 0 || numbers[1] > lastTick {
		return nil, fmt.Errorf("survey %s is not a radius and a tick, as in 20,0", text.Quote(value))
	}
	return &Survey{Radius: numbers[0], Tick: int(numbers[1]), Speeds: numbers[2:]}, nil
}
