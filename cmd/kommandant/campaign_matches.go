package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/report"
)

type campaignMatch struct {
	campaignFile
	Match int `arg:"" help:"The match's number."`
}

func (f *campaignMatch) change(c *console, change func(*campaign.Campaign, *campaign.Match) (string, error)) error {
	return f.update(c, func(camp *campaign.Campaign) (string, error) {
		m, err := camp.Match(f.Match)
		if err != nil {
			return "", err
		}
		return change(camp, m)
	})
}

func (f *campaignMatch) read() (*campaign.Campaign, *campaign.Match, error) {
	camp, err := campaign.Read(f.File)
	if err != nil {
		return nil, nil, err
	}
	m, err := camp.Match(f.Match)
	return camp, m, files.Named(f.File, err)
}

// describeForces lists what each player brings to a match.
func describeForces(camp *campaign.Campaign, m *campaign.Match) string {
	lines := []string{m.String()}
	for _, side := range m.Sides {
		lines = append(lines, fmt.Sprintf("  %s: %s", side.Player, text.Force(camp, side)))
		for _, reason := range camp.Force(side).Apart {
			lines = append(lines, "    "+reason)
		}
	}
	return strings.Join(lines, "\n")
}

type campaignDeclare struct {
	campaignFile
	Hex     string   `arg:"" help:"The hex to fight for, such as C3."`
	Players []string `arg:"" name:"player" help:"Two to four players."`
}

func (*campaignDeclare) Help() string { return campaignExample("declare club.json C3 North South") }

func (d *campaignDeclare) Run(c *console) error {
	return d.update(c, func(camp *campaign.Campaign) (string, error) {
		m, err := camp.Declare(d.Hex, d.Players...)
		if err != nil {
			return "", err
		}
		return describeForces(camp, m), nil
	})
}

type campaignField struct {
	campaignMatch
	Player string   `arg:"" help:"The player's name."`
	Units  []string `arg:"" optional:"" name:"unit" help:"Units, squadrons or Divisions to field."`
	All    bool     `help:"Field the whole Order of Battle, as at first."`
	Agenda []string `sep:"none" placeholder:"NAME" help:"An agenda of the rules, or none. Up to two."`
}

func (*campaignField) Help() string {
	return campaignExample(`field club.json 1 North voss anvil warden --agenda "Hold the Middle"`)
}

func (f *campaignField) Run(c *console) error {
	if f.All && len(f.Units) > 0 {
		return usagef("name units or give --all, not both")
	}
	return f.change(c, func(camp *campaign.Campaign, m *campaign.Match) (string, error) {
		p, err := camp.Player(f.Player)
		if err == nil && (f.All || len(f.Units) > 0) {
			err = camp.Field(m, p, f.Units...)
		}
		if err == nil && len(f.Agenda) == 1 && strings.EqualFold(f.Agenda[0], "none") {
			err = camp.Choose(m, p)
		} else if err == nil && len(f.Agenda) > 0 {
			err = camp.Choose(m, p, f.Agenda...)
		}
		return describeForces(camp, m), err
	})
}

type campaignCancel struct{ campaignMatch }

func (*campaignCancel) Help() string { return campaignExample("cancel club.json 2") }

func (f *campaignCancel) Run(c *console) error {
	return f.change(c, func(camp *campaign.Campaign, m *campaign.Match) (string, error) {
		return m.String() + " is struck out.", camp.Cancel(m)
	})
}

type campaignNext struct {
	campaignFile
	Dice []string `xor:"way" placeholder:"4,2,6" help:"Real dice for the outstanding matches, in the order of matches and players."`
	Back bool     `xor:"way" help:"Go back a phase instead, and take back its roll-offs."`
}

func (*campaignNext) Help() string { return campaignExample("next club.json") }

func (n *campaignNext) Run(c *console) error {
	dice, err := parseFaces(n.Dice)
	if err != nil {
		return err
	}
	return n.update(c, func(camp *campaign.Campaign) (said string, err error) {
		var settled []*campaign.Match
		if n.Back {
			err = camp.GoBack()
		} else {
			settled, err = camp.Advance(dice...)
		}
		for _, m := range settled {
			said += fmt.Sprintf("%v was outstanding: %s.\n", m, text.Outcome(m))
			if path := campaign.SavePath(n.File, m); record.IsSaveFile(path) {
				said += fmt.Sprintf("  Its save %s was never entered. To count that game instead, retract match %d and enter it.\n", path, m.ID)
			}
		}
		return fmt.Sprintf("%sIt is now %v.", said, camp.Phase), err
	})
}

type campaignEnter struct {
	campaignFile
	Result string   `arg:"" optional:"" help:"A finished save, or a typed result in TOML. Without it, the save that play made."`
	Match  int      `placeholder:"N" help:"The match, if the result does not say."`
	Winner []string `xor:"outcome" sep:"none" placeholder:"PLAYER" help:"Type in a result with this winner. Repeat it for a shared win."`
	Draw   bool     `xor:"outcome" help:"Type in a draw between the players level on the most points."`
	Fresh  bool     `help:"A model that an Epic Deed brought in a save inherits nothing."`
}

func (*campaignEnter) Help() string {
	return campaignExample("enter club.json --match 1", "enter club.json --match 2 --winner North", "enter club.json result.toml")
}

func (e *campaignEnter) Run(c *console) error {
	if e.Result == "" && e.Match == 0 {
		return usagef("name a save or a typed result, or give --match")
	}
	err := e.update(c, func(camp *campaign.Campaign) (string, error) {
		m, err := e.enter(c, camp)
		if err != nil {
			return "", err
		}
		return text.Battle(camp, m).Text(), nil
	})
	if errors.Is(err, campaign.ErrEntered) {
		_, err = fmt.Fprintf(c.out, "%v: nothing has changed.\n", err)
	}
	return err
}

func (e *campaignEnter) enter(c *console, camp *campaign.Campaign) (m *campaign.Match, err error) {
	if e.Match != 0 {
		if m, err = camp.Match(e.Match); err != nil {
			return nil, err
		}
	}
	path := e.Result
	typed := len(e.Winner) > 0 || e.Draw
	if path == "" && !typed {
		path = campaign.SavePath(e.File, m)
		if !record.IsSaveFile(path) {
			return nil, fmt.Errorf("there is no save %s: play the match, name its save, or type in a result with --winner", path)
		}
	}
	if !record.IsSaveFile(path) {
		return e.enterTyped(camp)
	}
	if typed {
		return nil, usagef("a save says who won, so it takes no --winner or --draw")
	}
	game, err := readSave(c, path)
	if err != nil {
		return nil, err
	}
	m, err = camp.EnterGame(game, m, e.Fresh)
	return m, files.Named(path, err)
}

func (e *campaignEnter) enterTyped(camp *campaign.Campaign) (*campaign.Match, error) {
	result := campaign.TypedResult{Match: e.Match, Draw: e.Draw}
	result.SetWinners(e.Winner)
	if e.Result == "" {
		return camp.EnterTyped(result)
	}
	text, err := files.ReadText(e.Result)
	if err != nil {
		return nil, err
	}
	if result, err = campaign.ParseResult(text); err != nil {
		return nil, files.Named(e.Result, err)
	}
	if e.Match != 0 && result.Match != 0 && result.Match != e.Match {
		return nil, fmt.Errorf("%s is of match %d, not match %d", e.Result, result.Match, e.Match)
	}
	result.Match = max(result.Match, e.Match)
	if len(e.Winner) > 0 || e.Draw {
		result.SetWinners(e.Winner)
		result.Draw = e.Draw
	}
	m, err := camp.EnterTyped(result)
	return m, files.Named(e.Result, err)
}

type campaignRetract struct{ campaignMatch }

func (*campaignRetract) Help() string { return campaignExample("retract club.json 2") }

func (r *campaignRetract) Run(c *console) error {
	return r.change(c, func(camp *campaign.Campaign, m *campaign.Match) (string, error) {
		return fmt.Sprintf("The result of match %d is taken back, and the match is to be played.", m.ID), camp.Retract(m)
	})
}

type campaignReport struct {
	campaignMatch
	HTML string `xor:"form" placeholder:"FILE" help:"Write it as an HTML page instead."`
	JSON bool   `xor:"form" help:"Print JSON instead."`
}

func (*campaignReport) Help() string {
	return campaignExample("report club.json 1 > match-1.md", "report club.json 1 --html match-1.html")
}

func (r *campaignReport) Run(c *console) error {
	camp, m, err := r.read()
	switch {
	case err != nil:
		return err
	case m.Report == nil:
		return fmt.Errorf("%s: match %d has no result yet", r.File, m.ID)
	case r.JSON:
		return c.printJSON(m)
	case r.HTML != "":
		return writeOutput(r.HTML, func(w io.Writer) error { return report.CampaignMatch(w, r.File, m.ID) })
	}
	_, err = io.WriteString(c.out, text.Battle(camp, m).Markdown())
	return err
}
