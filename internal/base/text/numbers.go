package text

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// AppendExact appends the shortest decimal that reads back as the same float32.
func AppendExact(b []byte, x float32) []byte {
	size := math.Abs(float64(x))
	if size != 0 && (size < 1e-6 || size >= 1e9) {
		return strconv.AppendFloat(b, float64(x), 'e', -1, 32)
	}
	return strconv.AppendFloat(b, float64(x), 'f', -1, 32)
}

// Exact is AppendExact as a string.
func Exact(x float32) string { return string(AppendExact(nil, x)) }

// ExactList writes numbers as a JSON array.
func ExactList(numbers ...float32) string {
	b := []byte{'['}
	for i, x := range numbers {
		if i > 0 {
			b = append(b, ", "...)
		}
		b = AppendExact(b, x)
	}
	return string(append(b, ']'))
}

// Fixed rounds for a reader: a true minus sign, and none on a zero.
func Fixed(x float32, decimals int) string {
	s := strconv.FormatFloat(math.Abs(float64(x)), 'f', decimals, 64)
	if math.IsInf(float64(x), 0) {
		s = "∞"
	}
	if x < 0 && strings.Trim(s, "0.") != "" {
		return "−" + s
	}
	return s
}

// Short is Fixed without trailing zeros.
func Short(x float32, decimals int) string {
	s := Fixed(x, decimals)
	if decimals == 0 {
		return s
	}
	return strings.TrimSuffix(strings.TrimRight(s, "0"), ".")
}

// Vector writes (x, y, z) with Short numbers.
func Vector(v [3]float32, decimals int) string {
	return "(" + Short(v[0], decimals) + ", " + Short(v[1], decimals) + ", " + Short(v[2], decimals) + ")"
}

// Length writes metres in the unit that suits their size.
func Length(metres float32) string {
	size := math.Abs(float64(metres))
	switch {
	case size >= 0.995:
		return Short(metres, 2) + " m"
	case size >= 0.00995:
		return Short(100*metres, 1) + " cm"
	}
	return Short(1000*metres, 1) + " mm"
}

// Count writes "1 tick" or "4,096 ticks".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(n) + " " + noun
}

// Grouped writes thousands separators.
func Grouped(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// ParseNumber reads a finite float32. It takes a C# suffix, a true minus sign and, if asked, a
// decimal comma.
func ParseNumber(s string, decimalComma bool) (float32, error) {
	plain := strings.ReplaceAll(strings.TrimSpace(s), "−", "-")
	if n := len(plain); n > 1 && strings.IndexByte("fFdD", plain[n-1]) >= 0 {
		plain = plain[:n-1]
	}
	if decimalComma {
		plain = strings.Replace(plain, ",", ".", 1)
	}
	x, err := strconv.ParseFloat(plain, 32)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) || strings.ContainsAny(plain, "_xX") {
		return 0, errors.New(Quote(s) + " is not a finite number")
	}
	return float32(x), nil
}

// RoundUp is the least of 1, 2, 5, 10, 20… and their tenths that is at least x, for x above 0.
func RoundUp(x float32) float32 {
	power := math.Pow10(int(math.Floor(math.Log10(float64(x)))))
	for _, step := range [...]float64{1, 2, 5} {
		if float32(step*power) >= x {
			return float32(step * power)
		}
	}
	return float32(10 * power)
}
