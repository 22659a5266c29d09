package sim

// few is a list that needs the heap only if it outgrows a full unit.
//
// The code of card rules is recursive, since a rule's condition can ask about other rules. In
// such code the compiler moves to the heap whatever a function returns a pointer into, and
// whatever is declared in a loop and passed on by its address. So those functions fill a few
// that their caller owns, return ids and not models, and declare their scopes outside loops.
type few[T any] struct {
	n     int
	room  [12]T
	spill []T
}

func (l *few[T]) add(v T) {
	switch {
	case l.n < len(l.room):
		l.room[l.n] = v
	case l.n == len(l.room):
		l.spill = append(append(l.spill[:0], l.room[:]...), v)
	default:
		l.spill = append(l.spill[:l.n], v)
	}
	l.n++
}

func (l *few[T]) all() []T {
	if l.n > len(l.room) {
		return l.spill[:l.n]
	}
	return l.room[:l.n]
}
