package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Stratagem is a boon that command points buy during a match.
type Stratagem struct {
	Boon
	Cost  int    `toml:"cost" json:"cost"`
	Lasts string `toml:"lasts" json:"lasts,omitempty"` // "turn", "round" or "game"
	// Refund is the d6 on which its cost comes back, or 0.
	Refund int `toml:"refund" json:"refund,omitempty"`

	// An Epic Deed is earned by Count of a tally in one match, and is for good.
	Deed     Tally      `toml:"deed" json:"deed,omitempty"`
	Count    int        `toml:"count" json:"count,omitempty"`
	Destroys bool       `toml:"destroys" json:"destroys,omitempty"`
	Brings   *card.Card `toml:"brings" json:"brings,omitempty"` // a model in the place of the unit destroyed
}

const maxCost = 20

// Epic reports whether s is an Epic Deed.
func (s *Stratagem) Epic() bool { return s.Deed != NoTally }

// Check names the first thing wrong with s.
func (s *Stratagem) Check() error {
	lasts, err := s.duration()
	switch {
	case err != nil || durationWords[lasts] == "":
		return fmt.Errorf(`lasts is %.20q, and must be "turn", "round" or "game"`, s.Lasts)
	case s.Cost < 0 || s.Cost > maxCost || s.Refund < 0 || s.Refund > 6 || s.Count < 0:
		return fmt.Errorf("cost must be from 0 to %d, refund from 0 to 6, and count not negative", maxCost)
	case s.Deed == Survived:
		return errors.New("a deed is earned during play, so it cannot be survived")
	case !s.Epic() && (s.Destroys || s.Brings != nil || s.Count > 0):
		return errors.New("count, destroys and brings are for an Epic Deed: say which deed earns it")
	case s.Brings != nil && !s.Destroys:
		return errors.New("it brings a model in the place of the unit, so it needs destroys = true")
	case s.Brings != nil:
		if _, err := s.Newcomer(); err != nil {
			return fmt.Errorf("brings: %w", err)
		}
	}
	if err := s.Boon.Check(); err != nil {
		return err
	}
	_, err = rules.Shipped().Compile(s.Name, s.action(true))
	return err
}

var durationWords = map[sim.Duration]string{sim.ForTurn: "for a turn", sim.ForRound: "for a round", sim.ForGood: "for the game"}

// action returns s as the clauses of a card rule, for a whole unit or for one model.
func (s *Stratagem) action(wholeUnit bool) string {
	lasts, _ := s.duration() // Check has passed it.
	marked, members := "self", "self"
	if wholeUnit {
		marked, members = "the unit of self", "models in unit"
	}
	deeds := []string{"mark " + marked + " " + durationWords[lasts]}
	if s.Refund > 0 {
		deeds = append(deeds, "roll d6")
	}
	if s.Destroys {
		deeds = append(deeds, "remove "+members+" from play")
	}
	return "stratagem: " + strings.Join(deeds, ", ") + "\n" + s.clauses("while marked")
}

// Offer puts s on the card of a model that can use it. Alone is set if the model has a
// campaign card to itself: in a squadron, an Epic Deed is then that member's alone.
func (s *Stratagem) Offer(p *sim.Profile, alone bool) {
	if s.Fits(p.Type) {
		addRule(p, s.Name, "", s.action(!alone || !s.Epic()))
	}
}

// isOn reports whether the referee knows s as a rule of m's. It does not in a match that only
// keeps score, nor in a save of the first format, and there a mark stands for it.
func (s *Stratagem) isOn(state *sim.State, m *sim.Model) bool {
	return state.HasCardRules() && slices.ContainsFunc(m.Profile.Abilities, func(a sim.Ability) bool {
		return a.Name == s.Name && a.Rule != "" && cardrule.First(a.Rule).IsStratagem()
	})
}

func (s *Stratagem) duration() (sim.Duration, error) {
	if s.Epic() {
		return sim.ForGood, nil
	}
	return enum.Parse[sim.Duration]("duration", cmp.Or(s.Lasts, "round"))
}

// Newcomer returns the profile of the model that s brings.
func (s *Stratagem) Newcomer() (*sim.Profile, error) {
	p, err := s.Brings.Profile()
	if err == nil {
		p.Name = cmp.Or(p.Name, s.Name)
	}
	return p, err
}

// Words says in a line what s does, and what it takes.
func (s *Stratagem) Words() string {
	var parts []string
	if s.Epic() {
		parts = append(parts, "earned by "+s.Deed.Words(max(1, s.Count)))
	}
	switch summary := s.Summary(); {
	case summary == "":
	case s.Epic():
		parts = append(parts, summary+" for good")
	default:
		lasts, _ := s.duration() // Check has passed it.
		parts = append(parts, fmt.Sprintf("%s for the %v", summary, lasts))
	}
	if s.Destroys {
		parts = append(parts, "destroys the unit")
	}
	if s.Brings != nil {
		parts = append(parts, "brings "+cmp.Or(s.Brings.Name, s.Name))
	}
	if s.Refund > 0 {
		parts = append(parts, fmt.Sprintf("refunded on %d+", s.Refund))
	}
	return strings.Join(parts, "; ")
}
