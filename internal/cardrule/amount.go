package cardrule

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// One is the value of 1, or of one inch. Amounts count in thousandths, so that lengths
// such as 0.5 are whole numbers too.
const One = 1000

// MaxNumber is the largest number that a rule can write.
const MaxNumber = 240

// Amount is a number or a length that can depend on the game: the sum of its terms.
type Amount struct {
	Terms []Term
	// Each, if it is set, multiplies the sum. Most then caps the product.
	Each *Term
	Most int
}

// Given reports whether the amount was written at all.
func (a *Amount) Given() bool { return len(a.Terms) > 0 }

// Rolls reports whether the amount takes dice.
func (a *Amount) Rolls() bool {
	for _, t := range a.Terms {
		if t.Kind == Dice {
			return true
		}
	}
	return false
}

// Numerals writes an amount of dice and numbers, such as d3+1. It is empty for any other.
func (a *Amount) Numerals() string {
	var text string
	for _, t := range a.Terms {
		if t.Negative {
			text += "-"
		} else if text != "" {
			text += "+"
		}
		switch {
		case a.Each != nil || t.Kind != Number && t.Kind != Dice:
			return ""
		case t.Kind == Number:
			text += fmt.Sprint(float64(t.Value) / One)
		case t.Count > 1:
			text += fmt.Sprintf("%dd%d", t.Count, t.Value)
		default:
			text += fmt.Sprintf("d%d", t.Value)
		}
	}
	return text
}

// Term is one part of an amount.
type Term struct {
	Kind     TermKind
	Negative bool
	Value    int // of a Number; the sides of Dice
	Count    int // of Dice
	Word     Word
	// Set is whose stat, tokens or points it is, if not the bearer's; or what is counted.
	Set Set
}

// TermKind is what a term stands for.
type TermKind uint8

// The kinds of term.
const (
	Number TermKind = iota
	Dice
	Tokens
	StatValue
	PrintedStat
	WeaponPOW
	WeaponRange
	ControlRange
	CommandRange
	Points
	DamageDealt
	FullAdvance
	MoveLength
	Distance
	Count
)

var terms = []phrase{
	Number:       {"2", "A number or a length in inches: `+2`, `-1`, `0.5`."},
	Dice:         {"d3", "A roll: `d3`, `d6`, `2d6`, `d3+1`."},
	Tokens:       {"{token} tokens [on {role}]", "How many it holds."},
	StatValue:    {"{stat} [of {role}]", "A stat as it is now. `power` is FOCUS or FURY."},
	WeaponPOW:    {"weapon POW", "The POW of the weapon, without STR."},
	PrintedStat:  {"printed {stat} [of {role}]", "As on the card."},
	WeaponRange:  {"weapon range", ""},
	ControlRange: {"control range", "The bearer's."},
	CommandRange: {"command range", "The bearer's."},
	Points:       {"points on {role}", "The focus, fury or essence that it holds."},
	DamageDealt:  {"damage dealt", "The boxes just marked."},
	FullAdvance:  {"fully", "The SPD of the model that advances."},
	MoveLength:   {"inches left", "Of the advance just ended. At `slams`, how far the target went."},
	Distance:     {"inches to {role}", "The whole inches from the bearer."},
	Count:        {"count of {role}", "How many models are in a set, written in brackets."},
}

// numeral tries dice first, or else the 2 of 2d6 would be read as a number.
var numeral = regexp.MustCompile(`^([+-]?)(?:([1-6]?)d([36])|(\d{1,3}(?:\.\d{1,3})?))`)

// readAmount reads terms that are joined by plus or minus signs.
func readAmount(tokens []token) (Amount, []token, bool) {
	var amount Amount
	for len(tokens) > 0 {
		rest, negative := tokens, tokens[0].is("-")
		signed := negative || tokens[0].is("+")
		if signed {
			rest = rest[1:]
		}
		if amount.Given() && !signed {
			break
		}
		more, rest, ok := readTerms(rest)
		if !ok {
			break
		}
		more[0].Negative = more[0].Negative != negative
		amount.Terms = append(amount.Terms, more...)
		tokens = rest
	}
	return amount, tokens, amount.Given()
}

// readTerms reads one term, or all those of a word such as d3+1.
func readTerms(tokens []token) ([]Term, []token, bool) {
	if len(tokens) == 0 || tokens[0].quoted || tokens[0].group != nil {
		return nil, nil, false
	}
	if found, ok := readNumerals(tokens[0].text); ok {
		return found, tokens[1:], true
	}
	for kind := Tokens; int(kind) < len(terms); kind++ {
		if args, rest, ok := matchStart(terms[kind].pattern, tokens); ok {
			return []Term{{Kind: kind, Word: args.Word, Set: args.Of}}, rest, true
		}
	}
	return nil, nil, false
}

func readNumerals(word string) ([]Term, bool) {
	var found []Term
	for word != "" {
		m := numeral.FindStringSubmatch(word)
		if m == nil || m[1] == "" && found != nil {
			return nil, false
		}
		t := Term{Negative: m[1] == "-"}
		if m[3] != "" {
			t.Kind = Dice
			t.Value, _ = strconv.Atoi(m[3]) // The pattern allows only digits.
			t.Count, _ = strconv.Atoi(m[2])
			t.Count = max(1, t.Count)
		} else {
			number, _ := strconv.ParseFloat(m[4], 64)
			t.Value = int(math.Round(number * One))
		}
		if t.Value > MaxNumber*One {
			return nil, false
		}
		found = append(found, t)
		word = strings.TrimPrefix(word, m[0])
	}
	return found, found != nil
}

// whole returns an amount that is one plain whole number.
func (a *Amount) whole() (int, bool) {
	if len(a.Terms) != 1 || a.Terms[0].Kind != Number || a.Terms[0].Negative {
		return 0, false
	}
	return a.Terms[0].Value / One, a.Terms[0].Value%One == 0
}

// multipliers can end any effect that has an amount.
var multipliers = []struct {
	phrase
	kind TermKind
}{
	{phrase{"for each {token} token [up to {amount}]", "That the bearer holds."}, Tokens},
	{phrase{"for each point [up to {amount}]", "That the bearer holds."}, Points},
	{phrase{"for each {set} [up to {amount}]", "The amount after `up to` caps the whole."}, Count},
}

// cutMultiplier returns an effect's tokens without their "for each", and what that said.
func cutMultiplier(tokens []token) (effect []token, each *Term, most int) {
	for i := range tokens {
		for _, m := range multipliers {
			if args, ok := matchAll(m.pattern, tokens[i:]); ok {
				most, _ = args.Amount.whole()
				return tokens[:i], &Term{Kind: m.kind, Word: args.Word, Set: args.Set}, most * One
			}
		}
	}
	return tokens, nil, 0
}

// IsControlRange reports whether the amount starts with the bearer's control range.
func (a *Amount) IsControlRange() bool { return a.Given() && a.Terms[0].Kind == ControlRange }

// IsZero reports whether the amount is written as 0.
func (a *Amount) IsZero() bool {
	n, plain := a.whole()
	return plain && n == 0
}
