package text

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

// groupMarks are written between thousands, and never as a decimal mark.
const groupMarks = " \u00a0\u2009\u202f'’"

// ParseWhole reads a whole number as a person types it, with or without marks between thousands.
func ParseWhole(typed string) (float32, error) {
	typed = strings.TrimSpace(typed)
	if digits, grouped := ungroup(typed, groupMarks+","); grouped {
		return ParseNumber(digits, false)
	}
	if digits, grouped := ungroup(typed, "."); grouped {
		if strings.Count(typed, ".") == 1 {
			return 0, ambiguous(typed, digits)
		}
		return ParseNumber(digits, false)
	}
	x, err := ParseNumber(typed, true)
	if err != nil {
		return 0, err
	}
	if float64(x) != math.Trunc(float64(x)) {
		return 0, fmt.Errorf("%s is not a whole number", Quote(typed))
	}
	return x, nil
}

// ParseDecimal reads a number as a person types it, with a decimal point or comma. A comma before
// three digits is ambiguous only if it could mark thousands in a number no larger than largest.
func ParseDecimal(typed string, largest float32) (float32, error) {
	typed = strings.TrimSpace(typed)
	if digits, grouped := ungroup(typed, ","); grouped {
		x, err := ParseNumber(digits, false)
		if err == nil && x >= -largest && x <= largest {
			return 0, ambiguous(typed, digits)
		}
	}
	if whole, fraction, found := strings.Cut(typed, "."); found {
		if digits, grouped := ungroup(whole, groupMarks+","); grouped {
			return ParseNumber(digits+"."+fraction, false)
		}
	}
	if whole, fraction, found := strings.Cut(typed, ","); found {
		if digits, grouped := ungroup(whole, groupMarks+"."); grouped {
			return ParseNumber(digits+"."+fraction, false)
		}
	}
	if digits, grouped := ungroup(typed, groupMarks); grouped {
		return ParseNumber(digits, false)
	}
	return ParseNumber(typed, true)
}

func ambiguous(typed, digits string) error {
	small, _ := ParseNumber(typed, true) // it is digits around one mark
	return fmt.Errorf("%s is ambiguous: it could be %s or %s; type the one that you mean", Quote(typed), Exact(small), digits)
}

// ungroup drops the marks from a signed whole number, if they stand between its thousands.
func ungroup(s, marks string) (digits string, grouped bool) {
	unsigned := strings.TrimLeft(s, "+-−")
	sign := strings.TrimSuffix(s, unsigned)
	at := strings.IndexAny(unsigned, marks)
	if at < 1 || at > 3 || unsigned[0] == '0' {
		return "", false
	}
	mark, _ := utf8.DecodeRuneInString(unsigned[at:])
	groups := strings.Split(unsigned, string(mark))
	for i, group := range groups {
		if strings.Trim(group, "0123456789") != "" || i > 0 && len(group) != 3 {
			return "", false
		}
	}
	return sign + strings.Join(groups, ""), true
}
