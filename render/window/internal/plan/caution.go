package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Caution is a reason to ask the player before an action is sent.
type Caution struct {
	Title, Text string
	Yes         string        // the words for going ahead
	Models      []sim.ModelID // that it is about
	// Reminder is set if the action only passes up a chance, and does no harm.
	Reminder bool
	Offers   []Offer // the card rules that it passes up
}

// Cautions returns what a player should hear before some actions, the gravest first.
// It has the referee take them, and stops at one that is refused.
func Cautions(s *sim.State, actions []sim.Action) []Caution {
	var harms, reminders []Caution
	for i, a := range actions {
		events, err := s.Rerun(a, nil)
		if err != nil {
			break
		}
		if lapsing := lapsedBy(s, a, events); i == 0 && len(lapsing) > 0 {
			reminders = append(reminders, passedUp(s, "An offer would lapse", lapsing))
		}
		if waiting := Unactivated(s); a.Verb == sim.End && s.Rules.Referee == sim.FullReferee && len(waiting) > 0 {
			reminders = append(reminders, unusedModels(s, waiting))
		}
		after := s.Clone()
		for _, e := range events {
			m := s.Model(e.Model)
			switch {
			case e.Kind == sim.HealingBanned && e.Cause == sim.ByKillbox:
				harms = append(harms, killboxed(s, m))
			case e.Kind == sim.ActivationEnded && !endsByItsOwnDeed(s, m, a):
				reminders = append(reminders, leftUndone(s, m)...)
			}
			if after.Apply(e) != nil {
				break
			}
		}
		if forgone := forgoneBy(s, after, a); len(forgone) > 0 {
			reminders = append(reminders, passedUp(s, "Before it does anything else", forgone))
		}
		s = after
	}
	return append(harms, reminders...)
}

// RunInstead is the caution for a model that was dropped on an enemy which it cannot charge.
func RunInstead(s *sim.State, m *sim.Model, why error) Caution {
	return Caution{
		Title:  "No charge",
		Text:   fmt.Sprintf("%s. %s can run there, but then makes no attack.", strings.TrimSuffix(Reason(s, why.Error()), "."), narrate.Model(s, m)),
		Yes:    "Run",
		Models: []sim.ModelID{m.ID},
	}
}

// forgoneBy returns the orders and opening choices that a model's first action leaves untaken for good.
func forgoneBy(before, after *sim.State, a sim.Action) []Offer {
	m := before.Model(a.Model)
	if m == nil || m.Group == before.Active || a.Verb == sim.Use || after.Active != m.Group && !after.Model(m.ID).Act.Done {
		return nil
	}
	left := Opening(after, after.Model(a.Model))
	return slices.DeleteFunc(Opening(before, m), func(o Offer) bool {
		inItsPlace := clauseOf(o.Prompt).Timing == cardrule.Order && (a.Verb == sim.Run || a.Verb == sim.Charge)
		return inItsPlace || slices.ContainsFunc(left, func(still Offer) bool { return isSameClause(still, o) })
	})
}

// lapsedBy returns the offers that end untaken with an action, given its events.
func lapsedBy(s *sim.State, a sim.Action, events []sim.Event) []Offer {
	if !slices.ContainsFunc(events, func(e sim.Event) bool { return e.Kind == sim.OffersClosed }) {
		return nil
	}
	offers := Passing(s)
	if a.Verb == sim.Use && slices.ContainsFunc(offers, func(o Offer) bool { return o.Action.Rule == a.Rule }) {
		return nil
	}
	return offers
}

// leftUndone returns what m's group gives up if its activation ends now.
func leftUndone(s *sim.State, m *sim.Model) (reminders []Caution) {
	if parting := Parting(s, m); len(parting) > 0 && m.Group == s.Active {
		reminders = append(reminders, passedUp(s, "Before its activation ends", parting))
	}
	if hasUseForPoints(s, m) {
		reminders = append(reminders, unspentPoints(s, m))
	}
	return reminders
}

func passedUp(s *sim.State, title string, offers []Offer) Caution {
	c := Caution{Title: title, Yes: "Pass it up", Reminder: true, Offers: offers}
	var rules, groups []string
	for _, o := range offers {
		c.Models = append(c.Models, o.Actor())
		if !slices.Contains(rules, o.Prompt.Rule) {
			rules = append(rules, o.Prompt.Rule)
		}
		if group := GroupName(s, s.Model(o.Actor())); !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	c.Text = "This passes up " + narrate.List(rules) + " for " + narrate.List(groups) + "."
	return c
}

// endsByItsOwnDeed reports whether an activation ends because of what the model itself
// does in an action, as in a run. The player has been shown that.
func endsByItsOwnDeed(s *sim.State, m *sim.Model, a sim.Action) bool {
	doer := s.Model(a.Model)
	return doer != nil && doer.Group == m.Group && a.Verb != sim.Done
}

// unspent returns the points that go unused if m's activation ends. Of those that it shares with
// a caster that has yet to activate, none do.
func unspent(s *sim.State, m *sim.Model) int {
	keeper := s.Keeper(m)
	if keeper == m {
		return m.Pool
	}
	for o := range s.Army(m.Seat) {
		if o.ID != m.ID && o.ID != keeper.ID && s.Keeper(o) == keeper && s.CanActivate(o) {
			return 0
		}
	}
	return s.Spendable(m)
}

// hasUseForPoints reports whether m holds points that it could still spend.
func hasUseForPoints(s *sim.State, m *sim.Model) bool {
	if unspent(s, m) == 0 || m.Profile.Type == sim.Warbeast || !m.OnTable() || !s.CanActivate(m) {
		return false // a warbeast's fury is what it has spent
	}
	castable := func(c choice) bool { return c.open && c.isSpell() }
	return slices.ContainsFunc(choices(s, m), castable) || len(Targets(s, m)) > 0
}

func killboxed(s *sim.State, caster *sim.Model) Caution {
	return Caution{
		Title: "In the killbox", Yes: "Take the damage", Models: []sim.ModelID{caster.ID},
		Text: fmt.Sprintf("%s’s activation would end within %s of the table’s edge. It takes %d damage that nothing can turn aside, and cannot be healed for a round.",
			narrate.Model(s, caster), narrate.Inches(s.Rules.Killbox(s.Round)), s.Rules.PenaltyDamage),
	}
}

func unspentPoints(s *sim.State, m *sim.Model) Caution {
	return Caution{
		Title: "Points unspent", Yes: "End its activation", Models: []sim.ModelID{m.ID}, Reminder: true,
		Text: fmt.Sprintf("This ends %s’s activation, with %d %v unspent.", narrate.Model(s, m), unspent(s, m), m.Resource()),
	}
}

func unusedModels(s *sim.State, waiting []*sim.Model) Caution {
	c := Caution{Title: "Models unused", Yes: "End it anyway", Reminder: true}
	var names []string
	for _, m := range waiting {
		names = append(names, GroupName(s, m))
		for mate := range s.Group(m) {
			if mate.OnTable() {
				c.Models = append(c.Models, mate.ID)
			}
		}
	}
	c.Text = "Not activated in this turn: " + narrate.List(names) + "."
	return c
}

// Unactivated returns the first model of each group that has yet to activate.
func Unactivated(s *sim.State) (firsts []*sim.Model) {
	listed := map[sim.ModelID]bool{s.Active: true}
	for m := range s.Army(s.Turn) {
		if s.CanActivate(m) && m.Act.Moved == sim.NoCause && !listed[m.Group] {
			firsts = append(firsts, m)
			listed[m.Group] = true
		}
	}
	return firsts
}

// GroupName returns the name of m's unit, or its own if it is in none.
func GroupName(s *sim.State, m *sim.Model) string {
	if m.Recruit.Unit == "" {
		return narrate.Model(s, m)
	}
	return narrate.Unit(m)
}
