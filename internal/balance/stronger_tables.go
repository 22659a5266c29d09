package balance

import "github.com/kommandant/kommandant/sim"

func (c *Check) head(first string) []string {
	head := []string{first}
	for _, run := range c.Runs {
		head = append(head, run.Title)
	}
	return head
}

// FindingTable returns what each kind of bot says of each finding.
func (c *Check) FindingTable() Table {
	t := Table{Head: c.head("Finding"), Note: "A finding fails if it is clearly the other way, or clearly less than half as large as where it was found."}
	for _, f := range c.Findings {
		row := []string{f.Text}
		for _, support := range f.Support {
			row = append(row, support.String())
		}
		t.add(row...)
	}
	return t
}

// FigureTable returns the runs' figures, side by side.
func (c *Check) FigureTable() Table {
	t := Table{Head: c.head("Side by side"), Note: "After ± is the wider half of the 95% interval, in percentage points."}
	row := func(title string, cell func(*CheckRun) string) {
		cells := []string{title}
		for i := range c.Runs {
			cells = append(cells, cell(&c.Runs[i]))
		}
		t.add(cells...)
	}
	row("Games", func(run *CheckRun) string { return Count(run.Games) })
	block := func(prefix string, of func(*CheckRun) *Figures) {
		first := of(&c.Runs[0])
		for _, seat := range first.Set.Sides() {
			row(prefix+"wins, "+first.Set.SideTitle(seat), func(run *CheckRun) string { return withMargin(winsOf(of(run), seat)) })
		}
		row(prefix+"gap", func(run *CheckRun) string { return gapWithInterval(of(run).Gap) })
		row(prefix+"shared wins", func(run *CheckRun) string { return withMargin(of(run).PerGame[SharedWins]) })
		row(prefix+"won on points", func(run *CheckRun) string { return withMargin(of(run).PerGame[WonOnPoints]) })
	}
	block("As set: ", func(run *CheckRun) *Figures { return &run.Figures })
	for i, swept := range c.Runs[0].Sweep {
		if !swept.Set.Same {
			block(swept.Label()+": ", func(run *CheckRun) *Figures { return &run.Sweep[i].Figures })
		}
	}
	if c.Runs[0].Against != nil {
		block("Changed: ", func(run *CheckRun) *Figures { return &run.Against.Figures })
	}
	return t
}

func winsOf(f *Figures, seat sim.Seat) Mean {
	rate := f.Seats[seat]
	return Mean{rate.WinRate, rate.Low, rate.High}
}

func withMargin(m Mean) string {
	return Percent(m.Mean) + " ±" + formatGap(max(m.High-m.Mean, m.Mean-m.Low))
}
