package scenario

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/render/window/internal/panel/settings"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// groups are the editor's headings, each with the names of its settings. A setting that
// none of them names goes under the last.
var groups = []struct{ title, names string }{
	{"The game", "name players teams turn_order points_to_win rounds tiebreak army_points"},
	{"Scoring", "scoring zone_points zone_from_round zone_diameter flag_points flag_from_round flag_contest_range flag_inset caster_points caster_point"},
	{"Killbox and absence", "penalty_from_round killbox_depth killbox_growth penalty_damage no_heal_until"},
	{"The table", "table_size terrain_pieces terrain_size deploy_range advance_deploy_range deploy_shape"},
	{"Each seat", "sw.deploy_range sw.head_start nw.deploy_range nw.head_start ne.deploy_range ne.head_start se.deploy_range se.head_start"},
	{"The referee and house rules", ""},
}

// settings shows every setting that has a bearing on the scenario.
func (s *Screen) settings(f *ui.Frame, area *ui.Rect) {
	left := slices.DeleteFunc(s.rules.List(), s.hasNoBearing)
	for _, group := range groups {
		f.Section(area, group.title)
		for name := range strings.FieldsSeq(group.names) {
			if i := slices.IndexFunc(left, func(o sim.Setting) bool { return o.Name == name }); i >= 0 {
				s.form.Row(f, area.CutTop(settings.RowHeight), &s.rules, left[i])
				left = slices.Delete(left, i, i+1)
			}
		}
		if group.names != "" {
			area.CutTop(ui.Padding)
		}
	}
	for _, setting := range left {
		s.form.Row(f, area.CutTop(settings.RowHeight), &s.rules, setting)
	}
}

// hasNoBearing reports whether a setting is about a piece or a seat that the scenario does
// not have, or is one of the lists that the table shows.
func (s *Screen) hasNoBearing(setting sim.Setting) bool {
	for seat := range (sim.AllSeats &^ s.rules.Seats()).All() {
		if strings.HasPrefix(setting.Name, seat.String()+".") {
			return true
		}
	}
	return scenario.IsList(setting) ||
		setting.Name == "zone_diameter" && s.rules.OwnZones != "" ||
		setting.Name == "flag_inset" && s.rules.OwnFlags != ""
}
