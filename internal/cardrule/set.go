package cardrule

import "sync"

// Set is the models that pass all its tests, such as "living or undead enemies within 3".
type Set struct {
	Tests []Test
	// Nearest, if it is given, keeps that many: the nearest to the target or else to the bearer.
	Nearest Amount
	// HoldsFallen is set if its models can be off the table.
	HoldsFallen bool
	// Else, if it is set, stands in when no model passes the tests.
	Else *Set
}

// Test is one check of a set.
type Test struct {
	Check Check
	Not   bool
	// Or is set if passing the next test would do as well.
	Or bool
	*Args
}

// Empty reports whether the set was not written.
func (s *Set) Empty() bool { return len(s.Tests) == 0 }

// Role returns the one role to which the set is confined, if it starts with one.
func (s *Set) Role() (Check, bool) {
	if s.Empty() {
		return Self, false
	}
	first := &s.Tests[0]
	return first.Check, first.Check.IsRole() && !first.Not && !first.Or
}

// Needs reports whether every model of the set must pass a check.
func (s *Set) Needs(c Check) bool {
	for i, t := range s.Tests {
		if t.Check == c && s.isNeeded(i) {
			return true
		}
	}
	return false
}

func roleSet(role Check) Set { return Set{Tests: []Test{{Check: role, Args: &Args{}}}} }

// readSet reads all the tokens as a set.
func readSet(tokens []token) (Set, bool) {
	var set Set
	if args, rest, ok := matchStart("nearest {amount}", tokens); ok {
		set.Nearest = args.Amount
		tokens = rest
	}
	for len(tokens) > 0 {
		t, rest, ok := readTest(tokens)
		if !ok {
			return Set{}, false
		}
		tokens = rest
		if rest, ok := skip(tokens, "or"); ok {
			t.Or = true
			tokens = rest
		} else if rest, ok := skip(tokens, "and"); ok && len(rest) > 0 {
			tokens = rest
		}
		set.Tests = append(set.Tests, t)
	}
	set.HoldsFallen = set.Needs(Fallen) || set.Needs(FromReserve) || set.Needs(Anywhere)
	return set, !set.Empty() && !set.Tests[len(set.Tests)-1].Or
}

var testsByFirstWord = sync.OnceValue(func() map[string][]Check {
	index := map[string][]Check{}
	for check, p := range tests {
		first := outlineOf(p.pattern).first
		index[first] = append(index[first], Check(check))
	}
	return index
})

// readTest reads the longest test with which the tokens start.
func readTest(tokens []token) (Test, []token, bool) {
	var best Test
	if rest, ok := skip(tokens, "not"); ok {
		best.Not = true
		tokens = rest
	}
	if rest, ok := skip(tokens, "friendly"); ok {
		return Test{Check: Friend, Not: best.Not, Args: &Args{}}, rest, true
	}
	if len(tokens) == 0 {
		return best, nil, false
	}
	left, first := tokens, tokens[0].text
	if tokens[0].quoted {
		first = ""
	}
	for _, check := range testsByFirstWord()[first] {
		if args, rest, ok := matchStart(tests[check].pattern, tokens); ok && len(rest) < len(left) {
			best.Check = check
			best.Args = new(args)
			left = rest
		}
	}
	if best.Check == Keyword {
		best.Keywords = Keywords(best.Name)
	}
	return best, left, len(left) < len(tokens)
}

// readRole reads a role, or any set in brackets.
func readRole(tokens []token) (Set, []token, bool) {
	if len(tokens) > 0 && tokens[0].group != nil {
		set, ok := readSetOrElse(tokens[0].group)
		return set, tokens[1:], ok
	}
	for role := Self; role.IsRole(); role++ {
		if rest, ok := skip(tokens, tests[role].pattern); ok {
			return roleSet(role), rest, true
		}
	}
	return Set{}, nil, false
}

// readSetOrElse reads a set, and any other that follows the words "or else".
func readSetOrElse(tokens []token) (Set, bool) {
	for i := range tokens {
		rest, found := skip(tokens[i:], "or else")
		if !found {
			continue
		}
		first, firstOK := readSet(tokens[:i])
		second, secondOK := readSetOrElse(rest)
		first.Else = &second
		return first, firstOK && secondOK
	}
	return readSet(tokens)
}

// IsRole returns the role that is the whole of the set, if one is.
func (s *Set) IsRole() (Check, bool) {
	role, is := s.Role()
	return role, is && len(s.Tests) == 1 && s.Else == nil
}

// IsFriendly reports whether every model of the set must be on the bearer's side.
func (s *Set) IsFriendly() bool {
	for i, t := range s.Tests {
		tied := (t.Check == InUnit || t.Check == InBattlegroup || t.Check == Controller || t.Check == Leader || t.Check == Faction) && t.Of.Empty()
		if (tied || t.Check == Friend || t.Check == InArmy || t.Check == Mate || t.Check == Self) && s.isNeeded(i) {
			return true
		}
	}
	return false
}

// isNeeded reports whether every model of the set must pass the test at an index.
func (s *Set) isNeeded(i int) bool {
	return !s.Tests[i].Not && !s.Tests[i].Or && (i == 0 || !s.Tests[i-1].Or)
}
