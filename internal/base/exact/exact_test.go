package exact

import (
	"math"
	"testing"
)

func TestPowAgreesWithMath(t *testing.T) {
	for base := float32(0); base <= 1; base += 1.0 / 256 {
		for _, exponent := range []float32{0.001, 1.0 / 60, 1.0 / 30, 0.2, 1} {
			if got, want := Pow(base, exponent), float32(math.Pow(float64(base), float64(exponent))); got != want {
				t.Errorf("Pow(%v, %v) = %v, want %v", base, exponent, got, want)
			}
		}
	}
}

func TestSinCosAgreesWithMathAndIsExactOnTheAxes(t *testing.T) {
	for degrees := -400.0; degrees <= 400; degrees += 2.5 {
		sin, cos := SinCos(degrees)
		wantSin, wantCos := math.Sincos(degrees * math.Pi / 180)
		if math.Abs(sin-wantSin)+math.Abs(cos-wantCos) > 1e-14 || math.Mod(degrees, 90) == 0 && sin*cos != 0 {
			t.Errorf("SinCos(%v) = %v, %v", degrees, sin, cos)
		}
	}
}

func TestPow64AgreesWithMathOnBothSidesOfOne(t *testing.T) {
	for _, base := range []float64{1e-6, 0.3, 1, 1.25, 2, 77, 1e6} {
		for exponent := 0.0; exponent <= 1; exponent += 1.0 / 64 {
			if got, want := Pow64(base, exponent), math.Pow(base, exponent); math.Abs(got/want-1) > 1e-14 {
				t.Errorf("Pow64(%v, %v) = %v, want %v", base, exponent, got, want)
			}
		}
	}
}
