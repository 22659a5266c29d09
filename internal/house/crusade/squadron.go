package crusade

import "slices"

// Lacking returns a member of a squadron and a whole-unit upgrade that it lacks
// while another has it. Only with none can they be fielded as one unit. Each
// member is given as its whole-unit upgrades.
func Lacking(members [][]string) (member int, upgrade string, found bool) {
	for _, upgrade := range slices.Concat(members...) {
		for member, own := range members {
			if !slices.Contains(own, upgrade) {
				return member, upgrade, true
			}
		}
	}
	return 0, "", false
}
