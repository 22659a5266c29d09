package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/files"
)

type armyCommand struct {
	List           string   `arg:"" optional:"" help:"A list file, - for standard input, or a sample or kept army. Without it, names those."`
	Catalog        []string `sep:"none" placeholder:"PATH" help:"Take cards from the WHAC app's file, the folder of Click'n Feat's models or a TOML catalog, now and from now on. Repeatable."`
	ForgetCatalogs bool     `help:"Stop using the catalogs given before."`
	Pick           int      `default:"1" placeholder:"N" help:"Of several lists in the file, read the Nth."`
	Cards          bool     `xor:"form" help:"Print each model's card too."`
	JSON           bool     `xor:"form" help:"Print JSON."`
	TOML           bool     `xor:"form" help:"Print the list with all its stats, to edit by hand."`
	Keep           string   `placeholder:"NAME" help:"Keep the list under a name, for the window and for --armies."`
	settingsFlags
}

func (*armyCommand) Help() string {
	return "It reads text from Conflict Chamber, War Room and the Mk4 app, a typed list, and TOML. A list over the limit is " +
		"printed all the same, and the exit code is 1.\n\n" +
		"Example:\n\n  kommandant army list.txt --catalog models_json --pick 2\n  kommandant army foundry --cards"
}

func (a *armyCommand) Run(c *console) error {
	if a.Pick < 1 {
		return usagef("--pick is %d, and lists are counted from 1", a.Pick)
	}
	rules, err := a.settings()
	if err != nil {
		return err
	}
	catalog, err := a.openCatalog(c)
	if err != nil {
		return err
	}
	if a.List == "" {
		return a.printChoices(c, catalog)
	}
	lists, err := a.read(c, catalog)
	if err != nil {
		return err
	}
	if a.Pick > len(lists) {
		return fmt.Errorf("%s: --pick is %d, but the number of lists in it is %d", a.List, a.Pick, len(lists))
	}
	sheet := armySheet{lists[a.Pick-1], catalog, rules.ArmyPoints, len(lists)}
	switch {
	case a.JSON:
		err = c.printJSON(sheet.summary())
	case a.TOML:
		_, err = fmt.Fprint(c.out, sheet.TOML())
	default:
		err = sheet.print(c.out, a.Cards)
	}
	if err != nil {
		return err
	}
	c.warnOf(a.List, sheet.List)
	if len(lists) > 1 {
		fmt.Fprintf(c.log, "%s: this is list %d of %d; --pick chooses another\n", a.List, a.Pick, len(lists))
	}
	return errors.Join(a.keep(c, sheet.List), files.Named(a.List, sheet.Check(rules.ArmyPoints)))
}

func (a *armyCommand) openCatalog(c *console) (*army.Catalog, error) {
	if a.ForgetCatalogs {
		if err := army.ForgetCatalogs(); err != nil {
			return nil, err
		}
	}
	catalog, leftOut, err := army.OpenCatalog(a.Catalog...)
	if err != nil {
		return nil, err
	}
	for _, reason := range leftOut {
		fmt.Fprintf(c.log, "warning: a remembered catalog is left out (--forget-catalogs drops it): %v\n", reason)
	}
	if len(a.Catalog) > 0 {
		if err := army.RememberCatalogs(a.Catalog...); err != nil {
			fmt.Fprintf(c.log, "warning: the catalog cannot be remembered: %v\n", err)
		}
	}
	return catalog, nil
}

func (a *armyCommand) read(c *console, catalog *army.Catalog) ([]*army.List, error) {
	if a.List != "-" {
		return army.Open(a.List, catalog)
	}
	name, text, err := c.readText(a.List)
	a.List = name
	if err != nil {
		return nil, err
	}
	lists, err := army.Read(text, catalog)
	return lists, files.Named(a.List, err)
}

func (a *armyCommand) keep(c *console, l *army.List) error {
	if a.Keep == "" {
		return nil
	}
	if _, taken := army.SampleList(a.Keep); taken {
		return fmt.Errorf("--keep: %q is a sample's name: choose another", a.Keep)
	}
	l = l.Clone()
	l.Name = a.Keep
	path, err := army.Keep(a.Keep, l.TOML(), false)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("--keep: an army named %q is kept already: choose another name, or delete %s", a.Keep, path)
	}
	if err == nil {
		fmt.Fprintf(c.log, "Kept in %s\n", path)
	}
	return err
}

func (a *armyCommand) printChoices(c *console, catalog *army.Catalog) error {
	if a.JSON || a.TOML || a.Cards || a.Keep != "" {
		return usagef("name a list: a file, or a sample such as %s", army.Samples()[0])
	}
	text := "Samples\n"
	for _, name := range army.Samples() {
		l, _ := army.SampleList(name)
		text += fmt.Sprintf("  %-12s %s: %s\n", name, l.Name, l.About)
	}
	for i, path := range army.KeptArmies() {
		if i == 0 {
			text += "\nKept armies\n"
		}
		if lists, err := army.Open(path, catalog); err != nil {
			text += fmt.Sprintf("  %v\n", err)
		} else {
			text += fmt.Sprintf("  %s, %d points: %s\n", lists[0].Name, lists[0].Points(), path)
		}
	}
	if catalog.Rules() > 0 {
		text += fmt.Sprintf("\nCatalogs, with %d cards and %s\n", catalog.Len(), narrate.Count(catalog.Rules(), "rule"))
	} else if catalog.Len() > 0 {
		text += fmt.Sprintf("\nCatalogs, with %d cards\n", catalog.Len())
	}
	for _, file := range catalog.Files() {
		text += "  " + file + "\n"
	}
	_, err := fmt.Fprint(c.out, text)
	return err
}
