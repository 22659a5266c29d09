package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// ActionOption is something that a model can do, with its price. It becomes an [Action]
// once it is given what it must be aimed at. Windows and bots choose among these, so
// neither needs to know who may slam, buy an attack or borrow an animus.
type ActionOption struct {
	Verb    Verb
	Seat    Seat
	Model   ModelID
	Weapon  WeaponNumber
	Spell   SpellNumber
	Lender  ModelID     // the warbeast whose animus it is, or the horror to copy
	Target  ModelID     // set if the option is for one model only, as healing is
	Options Set[Option] // Buy, for an attack that must be bought
	Benefit Benefit
	Rule    string // the card rule to use, or to attack with
	N       int    // the Action's N, at its least

	// Price is in the model's own points, before any boost.
	Price int
	Aim   Aiming
	// Reach is how far a move can go, or an attack or a spell carries.
	Reach geometry.Length
}

// Aiming is what an [ActionOption] still needs.
type Aiming uint8

// What an option is aimed at.
const (
	AtNothing Aiming = iota
	AtPlace          // a Path
	AtEnemy          // a Target
	AtFriend         // a Target, which can be the model itself
	AtModel          // any Target but the model itself
)

// Action returns the option as an action, still to be aimed.
func (o *ActionOption) Action() Action {
	return Action{
		Verb: o.Verb, Seat: o.Seat, Model: o.Model, Target: o.Target,
		Weapon: o.Weapon, Spell: o.Spell, Lender: o.Lender, Options: o.Options, N: o.N, Benefit: o.Benefit, Rule: o.Rule,
	}
}

// Against returns the option as an attack on a target, for [State.Estimate].
func (o *ActionOption) Against(attacker, target *Model) Proposal {
	return Proposal{
		Attacker: attacker, Target: target, Kind: cmp.Or(o.Verb.powerCause(), ByAttack),
		Weapon: o.Weapon, Spell: o.Spell, Lender: o.Lender, Options: o.Options, Rule: o.Rule,
	}
}

// AppendOptions adds what m may do now in its activation, or with an attack that it was
// granted. The referee accepts each, if it is aimed at something within the rules of
// range, sight and paths. It accepts nothing else but overrides, stratagems, [Done] and the actions
// of [State.AppendControlOptions].
func (s *State) AppendOptions(options []ActionOption, m *Model) []ActionOption {
	if s.Phase != Playing || s.Question != nil || !m.OnTable() {
		return options
	}
	first := len(options)
	options = s.AppendRepertoire(options, m)
	open := options[:first]
	for i := first; i < len(options); i++ {
		if s.isOpen(m, &options[i]) {
			open = append(open, options[i])
		}
	}
	return open
}

// AppendRepertoire adds all that m's card lets it do, whether or not it may now, for a
// window to show greyed out. [State.Try] says why one is not possible.
func (s *State) AppendRepertoire(options []ActionOption, m *Model) []ActionOption {
	options = s.appendMoves(options, m)
	if !s.full() {
		return options
	}
	options = s.appendWeapons(options, m)
	options = s.appendPowerAttacks(options, m)
	options = s.appendMagic(options, m, m)
	options = s.appendSpecialities(options, m)
	if s.book != nil {
		options = s.appendRuleOptions(options, m)
	}
	if !m.Profile.Type.Leads() {
		return options
	}
	options = append(options, m.mending(m))
	for servant := range s.Army(m.Seat) {
		if servant.lendsTo(m) {
			options = s.appendMagic(options, m, servant)
		}
		if servant.ID != m.ID && m.heals(servant) {
			options = append(options, m.mending(servant))
		}
	}
	return options
}

func (m *Model) option(verb Verb, price int, aim Aiming, reach geometry.Length) ActionOption {
	return ActionOption{Verb: verb, Seat: m.Seat, Model: m.ID, Price: price, Aim: aim, Reach: reach}
}

func (s *State) appendMoves(options []ActionOption, m *Model) []ActionOption {
	if !s.full() {
		return append(options, m.option(Move, 0, AtPlace, m.Allowance(Move)), m.option(Run, 0, AtPlace, m.Allowance(Run)))
	}
	return append(options,
		m.option(Move, 0, AtPlace, s.MoveLimit(m, Move)),
		m.option(Run, s.effortPrice(m, Run), AtPlace, s.MoveLimit(m, Run)),
		m.option(Charge, s.effortPrice(m, Charge), AtEnemy, s.allowance(m, Charge)),
		m.option(Aim, 0, AtNothing, 0),
	)
}

// appendWeapons adds an attack with each weapon and, for a model with points, one bought.
func (s *State) appendWeapons(options []ActionOption, m *Model) []ActionOption {
	for i := range m.Profile.Weapons {
		w := &m.Profile.Weapons[i]
		if w.Kind == Magic {
			continue
		}
		attack := m.option(Attack, 0, AtModel, w.Range)
		attack.Weapon = WeaponNumber(i + 1)
		if s.book != nil {
			options = s.appendRuledAttacks(options, m, attack)
			continue
		}
		options = append(options, attack)
		if w.Kind == Melee && m.holdsPoints() {
			attack.Options = SetOf(Buy)
			attack.Price = buyPrice
			options = append(options, attack)
		}
	}
	return options
}

func (m *Model) holdsPoints() bool {
	return m.Pool > 0 || m.Profile.Type.Leads() || m.Profile.Type.Serves()
}

func (s *State) appendPowerAttacks(options []ActionOption, m *Model) []ActionOption {
	if !m.Profile.Type.Serves() && !s.under(m, cardrule.MayTrample) {
		return options
	}
	for _, verb := range [...]Verb{Slam, Throw, HeadButt, PowerStrike, Trample} {
		switch price := s.effortPrice(m, verb); {
		case s.buildBar(m, verb) != "":
		case verb == Slam:
			options = append(options, m.option(verb, price, AtEnemy, s.allowance(m, verb)))
		case verb == Trample:
			options = append(options, m.option(verb, price, AtPlace, s.allowance(m, verb)))
		default:
			options = append(options, m.option(verb, price, AtEnemy, s.grip(m, verb, nil).Range))
		}
	}
	for i := range m.Profile.Weapons {
		if w := &m.Profile.Weapons[i]; m.huge() && s.sweeps(m, w) {
			sweep := m.option(Sweep, s.effortPrice(m, Sweep), AtNothing, w.Range)
			sweep.Weapon = WeaponNumber(i + 1)
			options = append(options, sweep)
		}
	}
	return options
}

// appendSpecialities adds what only a warbeast, a warlock, a master or a marshal's warjack can do.
func (s *State) appendSpecialities(options []ActionOption, m *Model) []ActionOption {
	switch {
	case m.is(Warbeast), m.leadsWith(Fury):
		o := m.option(Shed, 1, AtNothing, 0)
		if m.is(Warbeast) {
			o.Verb = Rile
		}
		o.N = 1
		options = append(options, o)
	case m.is(Warjack) && s.marshalled(m):
		for b := range benefitNames {
			o := m.option(Marshal, 0, AtNothing, 0)
			o.Benefit = Benefit(b)
			options = append(options, o)
		}
	case m.leadsWith(Essence):
		first := len(options)
		for i := range s.Models {
			horror := &s.Models[i]
			listed := func(o ActionOption) bool { return s.Model(o.Lender).Profile.Name == horror.Profile.Name }
			if horror.Seat == m.Seat && horror.is(Horror) && !slices.ContainsFunc(options[first:], listed) {
				o := m.option(Summon, int(horror.Profile.Stats[Power]), AtFriend, s.commandRange(m))
				o.Lender = horror.ID
				options = append(options, o)
			}
		}
	}
	return options
}

// appendMagic adds the spells on a card, which is m's own or one of its warbeasts'.
func (s *State) appendMagic(options []ActionOption, m, owner *Model) []ActionOption {
	lender := NoModel
	if owner.ID != m.ID {
		lender = owner.ID
	}
	for i := range owner.Profile.Weapons {
		if w := &owner.Profile.Weapons[i]; w.Kind == Magic {
			o := m.option(Attack, w.Cost, AtModel, w.Range)
			o.Weapon = WeaponNumber(i + 1)
			o.Lender = lender
			options = s.appendSpell(options, o)
		}
	}
	for i := range owner.Profile.Spells {
		spell := &owner.Profile.Spells[i]
		o := m.option(Cast, spell.Cost, spell.Affects.aim(), spell.Range)
		o.Spell = SpellNumber(i + 1)
		o.Lender = lender
		options = s.appendSpell(options, o)
	}
	return options
}

func (sc Scope) aim() Aiming {
	switch sc {
	case OnFriend:
		return AtFriend
	case OnEnemy:
		return AtEnemy
	case OnSelf, OnFriends, OnEnemies:
	}
	return AtNothing
}

func (m *Model) mending(patient *Model) ActionOption {
	o := m.option(Mend, 1, AtNothing, m.ControlRange())
	o.Target = patient.ID
	o.N = 1
	return o
}

// isOpen reports whether m may take an option now. It asks what the rule itself asks first.
func (s *State) isOpen(m *Model, o *ActionOption) bool {
	if o.Verb == Attack && m.Act.Granted > 0 && !o.Options.Has(Buy) && o.Lender == NoModel {
		return true
	}
	if o.Verb == Use {
		return s.mayUse(m, o)
	}
	if !s.CanActivate(m) || o.Price > s.Spendable(m) {
		return false
	}
	if lender := s.Model(o.Lender); lender != nil && o.Verb != Summon && lender.lendsTo(m) && !s.InControlRange(lender) {
		return false
	}
	switch o.Verb {
	case Move, Run, Charge, Slam, Trample, Aim:
		return s.CanMove(m, o.Verb)
	case Attack:
		return s.mayAttackWith(m, o)
	case Throw, HeadButt, PowerStrike:
		return s.powerAttackBar(m, o.Verb) == "" && !s.barred(m, anyAttack, nil)
	case Sweep:
		return s.powerAttackBar(m, Sweep) == "" && len(s.struckBy(m, m.Profile.Weapon(o.Weapon))) > 0
	case Cast:
		st := step{cause: BySpell, model: m.ID, lender: o.Lender, spell: o.Spell}
		return s.spellBar(m, s.card(&st).Spell(o.Spell), &st) == ""
	case Mend:
		patient := s.Model(o.Target)
		return patient.Damage > 0 && patient.CanHeal() && s.controls(m, patient, s.controlRange(m)) && !s.under(patient, cardrule.Unhealable)
	case Marshal:
		return s.benefitBar(m, o.Benefit) == ""
	case Summon:
		return s.summoningBar(m, s.Model(o.Lender)) == ""
	case Rile, Shed:
		return true
	default:
		return false
	}
}

func (s *State) mayAttackWith(m *Model, o *ActionOption) bool {
	// An assault is for one target, so that is the one to ask about.
	st := step{model: m.ID, target: m.Act.assault, lender: o.Lender, weapon: o.Weapon, options: o.Options}
	w := s.weapon(&st)
	st.cause = s.attackCause(m, w, &st)
	pinned := w.Kind == Ranged && st.cause != ByAssault && !m.colossal() && !s.HasTrait(m, Gunfighter) && s.InMelee(m)
	if s.book != nil {
		s.chooseRule(m, &st, o.Rule)
		if s.chosenRuleBar(m, &st) != "" || st.cause == ByBuying && !s.canBuyWith(m, &st) {
			return false
		}
		pinned = pinned && s.ruleGiving(cardrule.ShootsInMelee, m, &scope{step: &st, attacker: m, origin: m}) == ""
	}
	return !pinned && s.attackBar(m, w, &st) == "" && !s.barred(m, anyAttack, nil)
}
