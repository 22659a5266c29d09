package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/report"
)

type campaignCommand struct {
	New    campaignNew    `cmd:"" help:"Start a campaign."`
	Open   campaignOpen   `cmd:"" help:"Open a campaign in the window."`
	Show   campaignShow   `cmd:"" help:"Print the standings, map and matches, or a player's Order of Battle."`
	Page   campaignPage   `cmd:"" help:"Write the standings and the map as one HTML page."`
	Rules  campaignRules  `cmd:"" help:"Print or replace the Honours, Scars, stratagems, agendas and tables."`
	Join   campaignJoin   `cmd:"" help:"Add a player, with an army."`
	Enlist campaignEnlist `cmd:"" help:"Add an army list to a player's Order of Battle."`
	Drop   campaignDrop   `cmd:"" help:"Take out a player who is in no match."`
	Unit   campaignUnit   `cmd:"" help:"Change a card: its Division, squadron, upgrades or a rolled Honour."`
	Assets campaignAssets `cmd:"" help:"Give a player force assets, or take some."`
	Hex    campaignHex    `cmd:"" help:"Change who holds a hex, or its assets."`

	Declare   campaignDeclare   `cmd:"" help:"Declare a match at a hex."`
	Field     campaignField     `cmd:"" help:"Choose a player's units and agendas for a match."`
	Cancel    campaignCancel    `cmd:"" help:"Strike out a match that has no result."`
	Next      campaignNext      `cmd:"" help:"Open the next phase, rolling off the outstanding matches."`
	Play      campaignPlay      `cmd:"" help:"Play a match at the table."`
	Stratagem campaignStratagem `cmd:"" help:"Show the command points in a match's save, or use a stratagem."`
	Enter     campaignEnter     `cmd:"" help:"Enter a result, from a save or typed in."`
	Retract   campaignRetract   `cmd:"" help:"Take a result back."`
	Report    campaignReport    `cmd:"" help:"Print a match's battle report as Markdown, or write it as HTML."`
}

func (*campaignCommand) Help() string {
	return campaignExample("new club.json", "join club.json North foundry", "join club.json South bramble",
		"declare club.json C3 North South", "next club.json", "play club.json 1", "enter club.json --match 1")
}

func campaignExample(lines ...string) string {
	return "Example:\n\n  kommandant campaign " + strings.Join(lines, "\n  kommandant campaign ")
}

// campaignFile is the first argument of the campaign commands.
type campaignFile struct {
	File string `arg:"" name:"campaign" help:"The campaign's file."`
}

// update changes the campaign, and prints what change returns once that is saved.
func (f *campaignFile) update(c *console, change func(*campaign.Campaign) (string, error)) error {
	var said string
	_, err := campaign.Update(f.File, func(camp *campaign.Campaign) (err error) {
		said, err = change(camp)
		return files.Named(f.File, err)
	})
	if err == nil {
		_, err = fmt.Fprintln(c.out, strings.TrimSuffix(said, "\n"))
	}
	return err
}

func readCampaignRules(path string) (*campaign.Rules, error) {
	if path == "" {
		return campaign.DefaultRules(), nil
	}
	text, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	rules, err := campaign.ParseRules(text)
	return rules, files.Named(path, err)
}

type campaignNew struct {
	campaignFile
	Name  string  `help:"The campaign's name. By default it is the file's."`
	Map   string  `default:"7x5" placeholder:"7x5" help:"The map's columns and rows of hexes."`
	Rules string  `placeholder:"FILE" help:"Rules to use in place of the shipped ones."`
	Seed  *uint64 `placeholder:"N" help:"The seed of the map and of every roll between matches."`
}

func (*campaignNew) Help() string {
	return campaignExample(`new club.json --name "The Long Winter" --map 7x5`)
}

func (n *campaignNew) Run(c *console) error {
	var columns, rows int
	size := strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(n.Map)
	if _, err := fmt.Sscanf(size+"\n", "%dx%d\n", &columns, &rows); err != nil {
		return usagef("--map takes columns and rows, such as 7x5, not %.20q", n.Map)
	}
	rules, err := readCampaignRules(n.Rules)
	if err != nil {
		return err
	}
	name := cmp.Or(n.Name, strings.TrimSuffix(filepath.Base(n.File), filepath.Ext(n.File)))
	camp, err := campaign.New(name, columns, rows, rules, seedOrAny(n.Seed))
	if err == nil {
		err = camp.Create(n.File)
	}
	if err == nil {
		fmt.Fprintf(c.out, "%s begins, in %v. Add players with: kommandant campaign join %s NAME ARMY\n", camp.Name, camp.Phase, escape.ShellWord(n.File))
	}
	return err
}

type campaignShow struct {
	campaignFile
	Player string `arg:"" optional:"" help:"The player whose Order of Battle to print."`
	JSON   bool   `help:"Print JSON."`
}

func (*campaignShow) Help() string { return campaignExample("show club.json", "show club.json North") }

func (s *campaignShow) Run(c *console) error {
	camp, err := campaign.Read(s.File)
	if err != nil {
		return err
	}
	page := text.Overview(camp)
	var data any = struct {
		Name      string              `json:"name"`
		Phase     campaign.Phase      `json:"phase"`
		Standings []campaign.Standing `json:"standings"`
		Map       campaign.Map        `json:"map"`
		Matches   []*campaign.Match   `json:"matches"`
	}{camp.Name, camp.Phase, camp.Standings(), camp.Map, camp.Matches}
	if s.Player != "" {
		p, err := camp.Player(s.Player)
		if err != nil {
			return files.Named(s.File, err)
		}
		page, data = text.Order(camp, p), p
	}
	if s.JSON {
		return c.printJSON(data)
	}
	_, err = io.WriteString(c.out, page.Text())
	return err
}

type campaignPage struct {
	campaignFile
	HTML string `arg:"" name:"page" help:"The HTML file to write."`
}

func (*campaignPage) Help() string { return campaignExample("page club.json club.html") }

func (p *campaignPage) Run(*console) error {
	return writeOutput(p.HTML, func(w io.Writer) error { return report.Campaign(w, p.File) })
}

type campaignRules struct {
	File string `arg:"" optional:"" name:"campaign" help:"The campaign's file. Without one, the shipped rules are printed."`
	Load string `placeholder:"FILE" help:"Replace the campaign's rules with those of a TOML file."`
}

func (*campaignRules) Help() string {
	return campaignExample("rules club.json > rules.toml", "rules club.json --load rules.toml")
}

func (r *campaignRules) Run(c *console) error {
	rules, err := readCampaignRules(r.Load)
	switch {
	case err != nil:
		return err
	case r.Load != "" && r.File == "":
		return usagef("--load needs the campaign to load the rules into")
	case r.Load != "":
		return (&campaignFile{r.File}).update(c, func(camp *campaign.Campaign) (string, error) {
			return "The new rules hold from now on. Results already entered stand.", camp.SetRules(rules)
		})
	case r.File != "":
		camp, err := campaign.Read(r.File)
		if err != nil {
			return err
		}
		rules = camp.Rules
	}
	_, err = io.WriteString(c.out, rules.TOML())
	return err
}
