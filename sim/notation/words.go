package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Limits on one action. The longest adds a model with all its card's text.
const (
	maxWords  = 2 * sim.MaxModels
	maxLength = 256 << 10
)

type word struct {
	text   string
	quoted bool // so it is never a keyword
	comma  bool // a comma followed it, which matters only inside a name
}

// split cuts a line into words at spaces and commas, up to a comment. A card in braces
// is one word, and a comma between two digits stays in its word.
func split(line string) ([]word, error) {
	if len(line) > maxLength {
		return nil, fmt.Errorf("the line is longer than the limit of %d KB", maxLength>>10)
	}
	var words []word
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		switch {
		case line == "" || line[0] == '#':
			return words, nil
		case line[0] == ',' && len(words) > 0:
			words[len(words)-1].comma = true
			line = line[1:]
		case len(words) == maxWords:
			return nil, fmt.Errorf("the line has more words than the limit of %d", maxWords)
		case line[0] == '{' && strings.Contains(line, "}") && len(words) > 3:
			end := strings.LastIndexByte(line, '}') + 1
			words, line = append(words, word{text: line[:end], quoted: true}), line[end:]
		case strings.HasPrefix(line, "“"):
			line = strings.NewReplacer("“", `"`, "”", `"`).Replace(line)
		case line[0] == '"':
			literal, err := strconv.QuotedPrefix(line)
			if err != nil {
				return nil, errors.New("a quote is not closed")
			}
			text, _ := strconv.Unquote(literal)
			words, line = append(words, word{text: text, quoted: true}), line[len(literal):]
		default:
			end := endOfWord(line)
			words, line = append(words, word{text: line[:end]}), line[end:]
		}
	}
}

func endOfWord(line string) int {
	isDigit := func(i int) bool { return i < len(line) && '0' <= line[i] && line[i] <= '9' }
	for i, c := range line {
		separates := c == ',' && i > 0 && (!isDigit(i-1) || !isDigit(i+1))
		if separates || unicode.IsSpace(c) || c == '#' {
			return i
		}
	}
	return len(line)
}

// reader takes the words of an action in turn. After the first error it takes no
// more and returns zeros, so that a verb's grammar reads straight through.
type reader struct {
	state *sim.State
	words []word
	usage string
	err   error
}

func (r *reader) fail(err error) {
	if r.err == nil && err != nil {
		r.err, r.words = err, nil
	}
}

func (r *reader) more() bool { return len(r.words) > 0 }

func (r *reader) text(what string) string {
	if !r.more() {
		r.fail(fmt.Errorf("%s is missing: write %s", what, r.usage))
		return ""
	}
	w := r.words[0]
	r.words = r.words[1:]
	return w.text
}

// at reports whether the next word is one of the keywords.
func (r *reader) at(keywords ...string) bool {
	for _, keyword := range keywords {
		if r.more() && !r.words[0].quoted && strings.EqualFold(r.words[0].text, keyword) {
			return true
		}
	}
	return false
}

// accept takes the next word if it is the keyword.
func (r *reader) accept(keyword string) bool {
	found := r.at(keyword)
	if found {
		r.words = r.words[1:]
	}
	return found
}

// splitWords cuts the words that are left at each of some separators.
func (r *reader) splitWords(separators string) {
	var parts []word
	for _, w := range r.words {
		for part := range strings.FieldsFuncSeq(w.text, func(c rune) bool { return strings.ContainsRune(separators, c) }) {
			parts = append(parts, word{text: part})
		}
	}
	r.words = parts
}

// skip takes the next word if it is one of some that add nothing.
func (r *reader) skip(fillers ...string) {
	if r.at(fillers...) {
		r.words = r.words[1:]
	}
}

// either takes one of two keywords, and reports whether it is the first.
func (r *reader) either(first, second string) bool {
	if r.accept(first) {
		return true
	}
	if !r.accept(second) {
		r.fail(fmt.Errorf("%s or %s is missing: write %s", first, second, r.usage))
	}
	return false
}

func (r *reader) model() sim.ModelID {
	name := r.text("a model")
	m := r.state.Named(name)
	if m == nil {
		r.fail(fmt.Errorf("there is no model %.80q%s", name, r.likeModel(name)))
		return sim.NoModel
	}
	return m.ID
}

func (r *reader) atModel() bool { return r.more() && r.state.Named(r.words[0].text) != nil }

// likeModel suggests ids that hold what was typed, or else lists the player's own.
func (r *reader) likeModel(name string) string {
	var like, own []string
	for i := range r.state.Models {
		m := &r.state.Models[i]
		if strings.Contains(strings.ToLower(m.Name()), strings.ToLower(name)) {
			like = append(like, m.Name())
		} else if m.Seat == r.state.Turn && m.InPlay() {
			own = append(own, m.Name())
		}
	}
	const most = 16
	switch {
	case len(like) > 0:
		return ": did you mean " + strings.Join(like[:min(most, len(like))], ", ") + "?"
	case len(own) > 0:
		return fmt.Sprintf(": %v has %s", r.state.Turn, strings.Join(own[:min(most, len(own))], ", "))
	default:
		return ""
	}
}

// longestName is the most words in the name of a verb, a trait or the like.
const longestName = 3

// acceptNamed takes the name of a value if one is next, such as "knocked down".
func acceptNamed[T enum.Value](r *reader) (value T, found bool) {
	for n := min(longestName, len(r.words)); n > 0; n-- {
		name := ""
		for _, w := range r.words[:n] {
			name += w.text
		}
		value, found = enum.Find[T](name)
		if found {
			r.words = r.words[n:]
			return value, true
		}
	}
	return 0, false
}

func named[T enum.Value](r *reader, what string) T {
	value, found := acceptNamed[T](r)
	if !found {
		_, err := enum.Parse[T](what, r.text("the "+what))
		r.fail(err)
	}
	return value
}

// quote writes a name so that split reads it as one word and no keyword.
func quote(name string) string { return strconv.Quote(name) }
