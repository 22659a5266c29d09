package notation

import "github.com/kommandant/kommandant/sim"

const optionsUsage = "[boost hit] [boost damage] [extra hit|damage [N]] [extra reroll] [waive range|sight|roll]"

// syntaxOf holds the grammar: each verb's reading beside its writing.
func syntaxOf(verb sim.Verb) syntax {
	type action = sim.Action
	as := func(usage string, read func(*reader, *action), write func(*writer, *action)) syntax {
		return syntax{verb, usage, read, write}
	}
	switch verb {
	case sim.End, sim.RollOff, sim.Ready, sim.Concede, sim.CallTime:
		return as("", func(*reader, *action) {}, func(*writer, *action) {})
	case sim.Move, sim.Run:
		return as("ID X Y [X Y …] [facing DEG]", readPath, writePath)
	case sim.Deploy, sim.Ambush, sim.Place:
		return as("ID X Y [facing DEG]", readPath, writePath)
	case sim.Charge:
		return as("ID TARGET [X Y] [waive impact]", readCharge, writeCharge)
	case sim.Slam:
		return as("ID TARGET [X Y] "+optionsUsage, readCharge, writeCharge)
	case sim.Throw:
		return as("ID TARGET [at ID] "+optionsUsage, readPowerAttack, writePowerAttack)
	case sim.HeadButt, sim.PowerStrike:
		return as("ID TARGET "+optionsUsage, readPowerAttack, writePowerAttack)
	case sim.Trample:
		return as("ID X Y [boost hit [ID…]] [boost damage [ID…]]", readTrample, writeTrample)
	case sim.Sweep:
		return as("ID WEAPON [boost hit [ID…]] [boost damage [ID…]]", readSweep, writeSweep)
	case sim.Push:
		return as("ID DISTANCE from|toward ID", readPush, writePush)
	case sim.Shake:
		return as("ID [knocked_down|stationary]", readShake, writeShake)
	case sim.Marshal:
		return as("ID crush|hurry|strike_true|take_aim|shake",
			func(r *reader, a *action) { a.Model, a.Benefit = r.model(), named[sim.Benefit](r, "benefit") },
			func(w *writer, a *action) { w.add(w.model(a.Model), a.Benefit.String()) })
	case sim.Summon:
		return as("ID HORROR SOUL",
			func(r *reader, a *action) {
				a.Model = r.model()
				a.Lender = r.model()
				a.Target = r.model()
			},
			func(w *writer, a *action) { w.add(w.model(a.Model), w.model(a.Lender), w.model(a.Target)) })
	case sim.Attack:
		return as("ID TARGET [WEAPON] [using RULE] [buy] "+optionsUsage+" [via ID] [from ID] [with ID…|all]", readAttack, writeAttack)
	case sim.Cast:
		return as("ID SPELL [TARGET] [X Y] [boost hit] [via ID] [from ID]", readCast, writeCast)
	case sim.PlaceTerrain:
		return as("KIND circle X Y DIAMETER, or KIND rect X Y WIDTH DEPTH [facing DEG]", readTerrain, writeTerrain)
	case sim.EnterDice:
		return as("N N …, or clear", readDice, writeDice)
	case sim.Add:
		return as("ID X Y [facing DEG] [like ID] [{ KEY = VALUE, … }]", readAdd, writeAdd)
	case sim.PutMark:
		return as("ID NAME [STAT N]… [TRAIT]… [rule] [unit] [by ID] [for round|turn|upkeep|game]", readMark, writeMark)
	case sim.Unmark, sim.Drop:
		return as("ID NAME", readMarkName, func(w *writer, a *action) { w.add(w.model(a.Model), quote(a.Mark.Name)) })
	case sim.RemoveTerrain, sim.Roll:
		return as("N", func(r *reader, a *action) { a.N = r.count("N") }, func(w *writer, a *action) { w.add(count(a.N)) })
	case sim.Allocate, sim.Leech, sim.Heal, sim.SetPool, sim.Rile, sim.Shed:
		return as("ID N",
			func(r *reader, a *action) { a.Model, a.N = r.model(), r.count("N") },
			func(w *writer, a *action) { w.add(w.model(a.Model), count(a.N)) })
	case sim.Mend:
		return as("ID N [TARGET]",
			func(r *reader, a *action) {
				a.Model = r.model()
				a.N = r.count("N")
				a.Target = r.optionalModel()
			},
			func(w *writer, a *action) { w.add(w.model(a.Model), count(a.N), w.model(a.Target)) })
	case sim.Damage:
		return as("ID N [by ID]",
			func(r *reader, a *action) {
				a.Model = r.model()
				a.N = r.count("N")
				a.Target = r.modelAfter("by")
			},
			func(w *writer, a *action) { w.add(w.model(a.Model), count(a.N), w.modelAfter("by", a.Target)) })
	case sim.ToggleBox:
		return as("ID COLUMN ROW [by ID]",
			func(r *reader, a *action) {
				a.Model, a.Box = r.model(), sim.Box{Column: r.count("the column") - 1, Row: r.count("the row") - 1}
				a.Target = r.modelAfter("by")
			},
			func(w *writer, a *action) {
				w.add(w.model(a.Model), count(a.Box.Column+1), count(a.Box.Row+1), w.modelAfter("by", a.Target))
			})
	case sim.Sacrifice:
		return as("ID TARGET",
			func(r *reader, a *action) { a.Model, a.Target = r.model(), r.model() },
			func(w *writer, a *action) { w.add(w.model(a.Model), w.model(a.Target)) })
	case sim.Tithe:
		return as("ID yes|no",
			func(r *reader, a *action) { a.Model, a.Yes = r.model(), r.either("yes", "no") },
			func(w *writer, a *action) { w.add(w.model(a.Model), either(a.Yes, "yes", "no")) })
	case sim.Answer:
		return as("yes|no [ID] [X Y]",
			func(r *reader, a *action) {
				a.Yes = r.either("yes", "no")
				readPick(r, a)
			},
			func(w *writer, a *action) {
				w.add(either(a.Yes, "yes", "no"))
				writePick(w, a)
			})
	case sim.Use:
		return as("ID RULE "+pickUsage+" [option N] [weapon N] [boost hit] [boost damage]", readUse, writeUse)
	case sim.SetTokens:
		return as("ID soul|corpse|power|rage N",
			func(r *reader, a *action) {
				a.Model = r.model()
				a.Token = named[sim.Token](r, "token")
				a.N = r.count("N")
			},
			func(w *writer, a *action) { w.add(w.model(a.Model), a.Token.String(), count(a.N)) })
	case sim.Retreat:
		return as("full|fighting",
			func(r *reader, a *action) { a.Yes = r.either("full", "fighting") },
			func(w *writer, a *action) { w.add(either(a.Yes, "full", "fighting")) })
	case sim.GiveOrders:
		return as("free_strike|reduce|transfer|RULE always|never|ask, or RULE usual", readOrders, writeOrders)
	case sim.SetState:
		return as("ID CONDITION on|off",
			func(r *reader, a *action) {
				a.Model = r.model()
				a.Condition = named[sim.Condition](r, "condition")
				a.Yes = r.either("on", "off")
			},
			func(w *writer, a *action) { w.add(w.model(a.Model), a.Condition.String(), either(a.Yes, "on", "off")) })
	case sim.SetScore:
		return as("SEAT N",
			func(r *reader, a *action) { a.Whose, a.N = named[sim.Seat](r, "seat"), r.count("N") },
			func(w *writer, a *action) { w.add(a.Whose.String(), count(a.N)) })
	default:
		return as("ID", func(r *reader, a *action) { a.Model = r.model() }, func(w *writer, a *action) { w.add(w.model(a.Model)) })
	}
}

func (r *reader) optionalModel() sim.ModelID {
	if r.more() {
		return r.model()
	}
	return sim.NoModel
}

func (r *reader) modelAfter(keyword string) sim.ModelID {
	if r.accept(keyword) {
		return r.model()
	}
	return sim.NoModel
}
