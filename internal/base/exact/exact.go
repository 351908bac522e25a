// Package exact has the few transcendental functions that feed a trace.
//
// Package math's versions use assembly or fused multiply-adds on some processors, so their last
// bit depends on the machine. These round every product, which gives the same bits everywhere.
package exact

import "math"

// Pow returns base^exponent for 0 ≤ base ≤ 1 and 0 < exponent ≤ 1.
func Pow(base, exponent float32) float32 {
	if base <= 0 {
		return 0
	}
	return float32(Pow64(float64(base), float64(exponent)))
}

// Pow64 returns base^exponent for a finite base above 0 and 0 ≤ exponent ≤ 1.
func Pow64(base, exponent float64) float64 { return exp(float64(exponent * log(base))) }

// log sums the series of 2·atanh((m−1)/(m+1)) for the mantissa m.
func log(x float64) float64 {
	mantissa, twos := math.Frexp(x)
	s := (mantissa - 1) / (mantissa + 1)
	sum := 0.0
	for k := 35.0; k >= 1; k -= 2 {
		sum = float64(float64(sum*s)*s) + 1/k
	}
	return float64(2*s*sum) + float64(float64(twos)*math.Ln2)
}

func exp(x float64) float64 {
	twos := math.Round(x / math.Ln2)
	rest := x - float64(twos*math.Ln2)
	sum := 1.0
	for k := 14.0; k >= 1; k-- {
		sum = 1 + float64(sum*rest)/k
	}
	return math.Ldexp(sum, int(twos))
}

// SinCos takes degrees. Multiples of 90° give exactly 0 and ±1.
func SinCos(degrees float64) (sin, cos float64) {
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))
	square := float64(x * x)
	sin, cos = 1, 1
	for k := 18.0; k >= 2; k -= 2 {
		sin = 1 - float64(sin*square)/(k*(k+1))
		cos = 1 - float64(cos*square)/(k*(k-1))
	}
	sin = float64(sin * x)
	for range int(quarters) & 3 {
		sin, cos = cos, 0-sin
	}
	return sin, cos
}

// Tan takes degrees.
func Tan(degrees float64) float64 {
	sin, cos := SinCos(degrees)
	return sin / cos
}
