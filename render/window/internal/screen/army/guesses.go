package army

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const answerHeight = 24

// usualSizes are the numbers of models that cards come with.
var usualSizes = []int{1, 2, 3, 4, 5, 6, 10}

// guesses says why the card may be wrong. Each guess has a row of answers, so that
// one click confirms it or puts it right.
func (s *Screen) guesses(f *ui.Frame, area *ui.Rect) {
	e, p := s.selected, s.profile()
	if words := card.Trust(p); words != "" {
		f.Paragraph(area, words, ui.Body.In(ui.Warning))
		area.CutTop(ui.Gap)
	}
	if e.StandIn() && e.CardName() == "" {
		s.nearCards(f, area)
	}
	if p.Guessed.Has(sim.GuessedType) {
		if t, picked := answers(f, area, "Type", enum.All[sim.Type](), p.Type, sim.Type.String); picked {
			s.setType(t)
		}
	}
	if p.Guessed.Has(sim.GuessedBase) {
		if mm, picked := answers(f, area, "Base", baseSizes, int(p.Base/geometry.Millimetre), millimetres); picked {
			s.setBase(mm)
			s.showNextGuess()
		}
	}
	if e.Guessed().Has(sim.GuessedSize) {
		sizes := slices.Compact(slices.Sorted(slices.Values(append([]int{e.Models()}, usualSizes...))))
		sizes = slices.DeleteFunc(sizes, func(n int) bool { return n < len(e.Members) })
		if n, picked := answers(f, area, "Models", sizes, e.Models(), strconv.Itoa); picked {
			s.beforeEdit()
			e.CorrectSize(n)
		}
	}
}

// showNextGuess turns to the first of the selected entry's profiles that has a guess, if any has.
func (s *Screen) showNextGuess() {
	if s.selected == nil {
		return
	}
	if i := slices.IndexFunc(s.selected.Members, func(m army.Member) bool { return m.Profile.Guessed != 0 }); i >= 0 {
		s.member = i
	}
}

// answers is a row of buttons, with the guess lit. A click on that one counts too.
func answers[T comparable](f *ui.Frame, area *ui.Rect, what string, values []T, guess T, label func(T) string) (answer T, picked bool) {
	flow := ui.Flow{Area: area, Height: answerHeight}
	f.Label(flow.Next(56), what+"?", ui.Small.Strong().In(ui.Warning))
	for _, v := range values {
		r := flow.Next(max(answerHeight, f.Width(label(v), ui.Small.Strong())+18))
		f.Name(r, fmt.Sprintf("%s is %s", what, label(v)))
		if f.Button(r, label(v), ui.Primary.If(v == guess)) {
			answer, picked = v, true
		}
	}
	area.CutTop(ui.Gap)
	return answer, picked
}

// nearCards offers the cards that a stand-in may mean.
func (s *Screen) nearCards(f *ui.Frame, area *ui.Rect) {
	for _, name := range s.nearNames(s.selected.Name) {
		if f.Button(area.CutTop(ui.Target(controlHeight)), "It is "+name) {
			s.beforeEdit()
			f.Failed(s.list.Adopt(s.selected, name, s.catalog))
			s.member = 0
		}
		area.CutTop(4)
	}
}

func (s *Screen) nearNames(name string) []string {
	names, ok := s.near[name]
	if !ok && s.near != nil {
		names = s.catalog.Near(name)
		s.near[name] = names
	}
	return names
}

func millimetres(n int) string { return strconv.Itoa(n) + " mm" }

func (s *Screen) setBase(mm int) {
	s.beforeEdit()
	s.selected.SetBase(s.member, geometry.Length(mm)*geometry.Millimetre)
}

func (s *Screen) setType(t sim.Type) {
	s.beforeEdit()
	s.list.SetType(s.selected, s.member, t)
}
