// Package spatial finds which of many things on a table are near a place, without a search.
//
// It cuts the table into bands each way, and keeps for each band the bit sets of
// the things that lie wholly before it and wholly after it. The things near a box
// are then four look-ups for every 64 of them.
package spatial

import (
	"iter"
	"math/bits"
)

// Bands is how many bands a table has each way.
const Bands = 32

// Box is a rectangle, by the bands in which its sides lie. It may hang over the table's edge.
type Box struct{ West, South, East, North int64 }

func (b Box) onTable() bool { return uint64(b.West|b.South|b.East|b.North) < Bands }

func (b Box) clamped() Box { return Box{clamp(b.West), clamp(b.South), clamp(b.East), clamp(b.North)} }

func clamp(band int64) int64 { return min(Bands-1, max(0, band)) }

// Tags are up to four classes of thing, such as the seats, with a bit for each.
type Tags uint8

// All holds every tag.
const All Tags = 1<<4 - 1

// Size is how many things a [Block] holds.
const Size = 64

// Sieve holds things by their number. Thing i is bit i%Size of block i/Size.
type Sieve []Block

// Reset empties s, and sizes it for n things.
func (s *Sieve) Reset(n int) { *s = append((*s)[:0], make(Sieve, (n+Size-1)/Size)...) }

// Put adds thing i, or moves it. Without tags it is in no answer.
func (s Sieve) Put(i int, box Box, tags Tags) {
	b, at := &s[uint(i)/Size], uint(i)%Size
	bit := Set(1) << at
	if tags != b.tags[at] {
		b.tags[at] = tags
		for some := range b.tagged {
			set := b.tagged[some] &^ bit
			if Tags(some)&tags != 0 {
				set |= bit
			}
			b.tagged[some] = set
		}
	}
	if tags == 0 {
		return
	}
	box = box.clamped()
	old, now := b.margins[at], margins{uint8(box.West), uint8(box.South), uint8(Bands - 1 - box.East), uint8(Bands - 1 - box.North)}
	b.margins[at] = now
	flip(b.eastOf[min(old.west, now.west):max(old.west, now.west)], bit)
	flip(b.northOf[min(old.south, now.south):max(old.south, now.south)], bit)
	flip(b.westOf[Bands-max(old.east, now.east):Bands-min(old.east, now.east)], bit)
	flip(b.southOf[Bands-max(old.north, now.north):Bands-min(old.north, now.north)], bit)
}

func flip(sets []Set, bit Set) {
	for i := range sets {
		sets[i] ^= bit
	}
}

// Near yields, in order, the items that [Block.Near] finds.
func Near[T any](s Sieve, items []T, box Box, tags Tags) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for b := range s {
			for set := s[b].Near(box, tags); set != 0; set = set.Rest() {
				if !yield(&items[b*Size+set.First()]) {
					return
				}
			}
		}
	}
}

// Tagged yields, in order, the items that have any of the tags.
func Tagged[T any](s Sieve, items []T, tags Tags) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for b := range s {
			// An item may lose its tags while an earlier one is in hand.
			tagged := &s[b].tagged[tags&All]
			for set := *tagged; set != 0; set = set.Rest() & *tagged {
				if !yield(&items[b*Size+set.First()]) {
					return
				}
			}
		}
	}
}

// Block is a part of a [Sieve].
type Block struct {
	// The things that lie wholly on one side of each band.
	eastOf, northOf, westOf, southOf [Bands]Set

	tagged  [All + 1]Set
	tags    [Size]Tags
	margins [Size]margins
}

// margins is how many bands lie clear of a thing on each side.
type margins struct{ west, south, east, north uint8 }

// Near returns the things with any of the tags that share a band with a box each way.
func (b *Block) Near(box Box, tags Tags) Set {
	if !box.onTable() {
		box = box.clamped()
	}
	const last = Bands - 1
	return b.tagged[tags&All] &^ (b.eastOf[box.East&last] | b.northOf[box.North&last] | b.westOf[box.West&last] | b.southOf[box.South&last])
}

// Set holds things of one block.
type Set uint64

// First returns the lowest number in a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) & (Size - 1) }

// Rest returns s without its first.
func (s Set) Rest() Set { return s & (s - 1) }
