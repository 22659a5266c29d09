package sim

import (
	"iter"
	"math/bits"
)

// Set holds values of a small enumeration. The zero Set is empty.
type Set[T ~uint8 | ~int8] uint32

// SetOf returns the set of the given values.
func SetOf[T ~uint8 | ~int8](values ...T) Set[T] {
	var s Set[T]
	for _, v := range values {
		s = s.With(v)
	}
	return s
}

// Has reports whether v is in s.
func (s Set[T]) Has(v T) bool { return s&(1<<uint8(v)) != 0 }

// With returns s and v.
func (s Set[T]) With(v T) Set[T] { return s | 1<<uint8(v) }

// Without returns s less v.
func (s Set[T]) Without(v T) Set[T] { return s &^ (1 << uint8(v)) }

// Len returns the number of values in s.
func (s Set[T]) Len() int { return bits.OnesCount32(uint32(s)) }

// Only returns the value in s, if there is exactly one.
func (s Set[T]) Only() (T, bool) { return T(bits.TrailingZeros32(uint32(s))), s.Len() == 1 }

// All yields the values in s, in order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := uint32(s); rest != 0 && yield(T(bits.TrailingZeros32(rest))); {
			rest &= rest - 1
		}
	}
}

// nth returns the value that has n others before it in s.
func (s Set[T]) nth(n int) T {
	rest := uint32(s)
	for range n {
		rest &= rest - 1
	}
	return T(bits.TrailingZeros32(rest))
}
