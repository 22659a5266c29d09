package sim

import (
	"cmp"
	"encoding/json"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// savedStep is a step in a save. Its keys are part of the save format.
type savedStep struct {
	Step    string           `json:"step"`
	Cause   string           `json:"cause"`
	Weapon  WeaponNumber     `json:"weapon,omitzero"`
	Spell   SpellNumber      `json:"spell,omitzero"`
	Model   ModelID          `json:"model,omitzero"`
	Target  ModelID          `json:"target,omitzero"`
	Via     ModelID          `json:"via,omitzero"`
	Lender  ModelID          `json:"lender,omitzero"`
	Options Set[Option]      `json:"options,omitzero"`
	Facing  geometry.Bearing `json:"facing,omitzero"`
	N       int              `json:"n,omitzero"`
	X       geometry.Length  `json:"x,omitzero"`
	Y       geometry.Length  `json:"y,omitzero"`
	Other   ModelID          `json:"other,omitzero"`
	Facts   Set[fact]        `json:"facts,omitzero"`
	Length  geometry.Length  `json:"length,omitzero"`
	Boosts  *namedBoosts     `json:"boosts,omitzero"`

	Using       string       `json:"using,omitempty"` // the rule's text
	Call        *call        `json:"call,omitzero"`
	Qualities   Set[Quality] `json:"qualities,omitzero"`
	POW         int8         `json:"pow,omitzero"`
	System      System       `json:"system,omitzero"`
	Chain       uint8        `json:"chain,omitzero"`
	HitBonus    int8         `json:"hit_bonus,omitzero"`
	DamageBonus int8         `json:"damage_bonus,omitzero"`
	Rolled      int16        `json:"rolled,omitzero"`
}

// MarshalJSON lets a save hold the steps without knowing them.
func (a Agenda) MarshalJSON() ([]byte, error) {
	saved := make([]savedStep, len(a.steps))
	for i, st := range a.steps {
		saved[i] = savedStep{
			st.kind.String(), st.cause.String(), st.weapon, st.spell, st.model, st.target, st.via, st.lender,
			st.options, st.facing, st.n, st.at.X, st.at.Y, st.other, st.facts, st.length, st.boosts,
			"", st.call, st.qualities, st.pow, st.system, st.chain, st.hitBonus, st.damageBonus, st.rolled,
		}
		if st.using != nil {
			saved[i].Using = st.using.Text
		}
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (a *Agenda) UnmarshalJSON(data []byte) error {
	var saved []savedStep
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	a.steps = make([]step, len(saved))
	for i, st := range saved {
		kind, kindErr := enum.Parse[stepKind]("step", st.Step)
		cause, causeErr := enum.Parse[Cause]("cause", st.Cause)
		if err := cmp.Or(kindErr, causeErr, checkRules(st.Using)); err != nil {
			return err
		}
		a.steps[i] = step{
			kind, cause, st.Weapon, st.Spell, st.Model, st.Target, st.Via, st.Lender,
			st.Options, st.Facing, st.N, geometry.Point{X: st.X, Y: st.Y}, st.Other, st.Facts, st.Length, st.Boosts,
			cardrule.First(st.Using), st.Call, st.Qualities, st.POW, st.System, st.Chain, st.HitBonus, st.DamageBonus, st.Rolled,
		}
	}
	return nil
}
