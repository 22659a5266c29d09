package balance

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var measureTitles = [MeasureCount]string{
	Rounds: "Rounds", Turns: "Turns", WentTheDistance: "Games that go the distance",
	SharedWins: "Shared wins", LeadChanges: "Lead changes",
	RoundsOut: "Rounds spent knocked out", RoundsWithoutCaster: "Rounds played without a caster",
	ZonePoints: "Zone points", FlagPoints: "Flag points", CasterPoints: "Caster points",
	KillboxDamage: "Killbox damage", AbsenceDamage: "Absence damage",
	CasterDeaths: "Casters destroyed", KillboxDeaths: "Casters lost to the killbox",
	AbsenceDeaths: "Casters lost to absence", ModelDeaths: "Models destroyed",
	DealsMade: "Deals made", DealsBroken: "Deals broken",
	WonOnPoints: "Games won by reaching the points", Scoreless: "Games in which nobody scores",
}

// isShare reports whether a measure is 0 or 1 in each game.
func isShare(m Measure) bool {
	return m == WentTheDistance || m == SharedWins || m == WonOnPoints || m == Scoreless
}

// formatMean writes a mean of a measure.
func formatMean(m Measure, x float64) string {
	if isShare(m) {
		return Percent(x)
	}
	return fmt.Sprintf("%.2f", x)
}

// formatChange writes a difference in a measure.
func formatChange(m Measure, x float64) string {
	if isShare(m) {
		return PercentagePoints(x)
	}
	return signed("%+.2f", x)
}

// Percent writes a share.
func Percent(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) }

// PercentagePoints writes a difference of two shares, in percentage points.
func PercentagePoints(x float64) string { return signed("%+.1f", 100*x) }

// formatGap writes a gap between seats, in percentage points.
func formatGap(x float64) string { return fmt.Sprintf("%.1f", 100*x) }

// gapInterval writes the 95% interval of a gap between seats.
func gapInterval(gap Mean) string { return formatGap(gap.Low) + " to " + formatGap(gap.High) }

// signed leaves the sign off what rounds to 0.
func signed(format string, x float64) string {
	text := fmt.Sprintf(format, x)
	if strings.Trim(text, "+-0.") == "" {
		return text[1:]
	}
	return text
}

// Count writes a whole number with commas.
func Count(n int64) string { return message.NewPrinter(language.English).Sprint(n) }

func games(n int64) string {
	if n == 1 {
		return "1 game"
	}
	return Count(n) + " games"
}

// FairPercent writes a fair share: "25%", or "33.3%".
func FairPercent(x float64) string { return strings.Replace(Percent(x), ".0%", "%", 1) }

// EndingTitle names a source of points, or another way for a game to end.
func EndingTitle(e Ending) string {
	return [EndingCount]string{"Zone", "Flags", "Casters", "The last round", "Other"}[e]
}

func gapWithInterval(gap Mean) string { return formatGap(gap.Mean) + " (" + gapInterval(gap) + ")" }
