package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

type campaignOpen struct{ campaignFile }

func (*campaignOpen) Help() string { return campaignExample("open club.json") }

func (o *campaignOpen) Run(c *console) error {
	if _, err := campaign.Read(o.File); err != nil {
		return err
	}
	return window.Campaign(c.ctx, o.File, "")
}

type campaignPlay struct {
	campaignMatch
	Bot     []string `sep:"none" placeholder:"PLAYER[=BOT]" help:"Let a bot play for a player. Repeatable."`
	Bots    bool     `xor:"how" help:"Let bots play it all out, with no window."`
	Prepare bool     `xor:"how" help:"Only write the save, for host or run to play."`
	Save    string   `placeholder:"FILE" help:"The save. By default it is beside the campaign, named for the match."`
	Seed    *uint64  `placeholder:"N" help:"The seed of the dice, for a match that has not begun."`
}

func (*campaignPlay) Help() string {
	return "A match that has a save goes on from there.\n\n" + campaignExample("play club.json 1 --bot South", "play club.json 1 --bots")
}

func (p *campaignPlay) Run(c *console) error {
	camp, m, err := p.read()
	if err != nil {
		return err
	}
	game, err := p.open(camp, m)
	if err != nil {
		return err
	}
	path := game.Path()
	switch {
	case p.Prepare:
		fmt.Fprintf(c.out, "%s\nIts save is %s. To play it online: kommandant host %s\n", describeForces(camp, m), path, escape.ShellWord(path))
		return game.Close()
	case !p.Bots:
		if err := game.Close(); err != nil {
			return err
		}
		return window.Campaign(c.ctx, p.File, path)
	}
	if err := errors.Join(playCampaignBots(game, p.Seed), game.Close()); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "%s\n%s\nTo enter the result: kommandant campaign enter %s %s\n",
		describeForces(camp, m), narrate.Outcome(game.State()), escape.ShellWord(p.File), escape.ShellWord(path))
	return nil
}

func (p *campaignPlay) open(camp *campaign.Campaign, m *campaign.Match) (*record.Session, error) {
	chosen := map[string]string{}
	for _, pair := range p.Bot {
		player, name := pair, bot.Default
		if i := strings.LastIndex(pair, "="); m.Side(pair) == nil && i >= 0 {
			player, name = pair[:i], pair[i+1:]
		}
		if _, err := bot.New(name, 0); err != nil || m.Side(player) == nil {
			return nil, usageError{cmp.Or(err, fmt.Errorf("--bot: %.40q is not in match %d", player, m.ID))}
		}
		chosen[m.Side(player).Player] = name
	}
	return camp.Play(m, cmp.Or(p.Save, campaign.SavePath(p.File, m)), chosen, diceSeed(p.Seed))
}

// playCampaignBots plays a match out, with its stratagems.
func playCampaignBots(game *record.Session, seed *uint64) error {
	players, err := botsFor(game.State(), [sim.SeatCount]string{}, seed, 0)
	for s := game.State(); s.Phase != sim.Over && err == nil; s = game.State() {
		actions := match.BotsChoice(game.Record)
		if actions == nil {
			actions = []sim.Action{players.next(s)}
		}
		err = doTogether(game, actions)
	}
	return err
}

// doTogether takes actions that are undone as one.
func doTogether(game *record.Session, actions []sim.Action) error {
	do := game.Do
	for _, a := range actions {
		if _, err := do(a); err != nil {
			return err
		}
		do = game.Join
	}
	return nil
}

type campaignStratagem struct {
	Save  string `arg:"" help:"The save of a campaign's match."`
	Name  string `arg:"" optional:"" help:"The stratagem to use."`
	Model string `arg:"" optional:"" help:"The id of a model of the unit to use it on."`
}

func (*campaignStratagem) Help() string {
	return campaignExample("stratagem club-match-1.jsonl", `stratagem club-match-1.jsonl "Double Time" anvil`)
}

func (f *campaignStratagem) Run(c *console) error {
	game, err := readSave(c, f.Save)
	if err != nil {
		return err
	}
	briefing, err := match.BriefingOf(game)
	if briefing == nil {
		return files.Named(f.Save, cmp.Or(err, errors.New("that game is not a match of a campaign")))
	}
	if f.Name != "" {
		if game, err = f.use(briefing); err != nil {
			return err
		}
	}
	ledger := match.Read(game, briefing)
	fmt.Fprintln(c.out, briefing.Title)
	for i, side := range ledger.Sides {
		fmt.Fprintf(c.out, "  %s (%v): %d CP\n", briefing.Forces[i].Player, side.Seat, side.Purse.Points)
	}
	for _, s := range briefing.Stratagems {
		if f.Name == "" {
			fmt.Fprintf(c.out, "%s, %d CP: %s\n", s.Name, s.Cost, s.Words())
		}
	}
	for _, remark := range ledger.Remarks {
		fmt.Fprintln(c.out, remark)
	}
	return nil
}

func (f *campaignStratagem) use(briefing *match.Briefing) (*record.Record, error) {
	stratagem := briefing.Stratagem(f.Name)
	if stratagem == nil {
		return nil, fmt.Errorf("there is no stratagem %.40q: leave the name out to list them", f.Name)
	}
	game, err := record.Open(f.Save)
	if err != nil {
		return nil, err
	}
	var actions []sim.Action
	if m := game.State().Named(f.Model); m == nil {
		err = fmt.Errorf("%s: name the model to use it on: there is none called %.40q", f.Save, f.Model)
	} else if actions, err = match.Read(game.Record, briefing).Use(stratagem, m.ID); err == nil {
		err = doTogether(game, actions)
	}
	return game.Record, errors.Join(err, game.Close())
}
