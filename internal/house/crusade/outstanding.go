package crusade

// RollOff settles an outstanding match among two or more players: a die each, and
// those tied for the highest roll again. It returns the winner's index, the margin
// of the deciding roll, and each player's dice.
func RollOff(players int, die func() int) (winner, margin int, rolls [][]int) {
	rolls = make([][]int, players)
	rolling := make([]int, players)
	for i := range rolling {
		rolling[i] = i
	}
	for len(rolling) > 1 {
		var top []int
		best, second := 0, 0
		for _, player := range rolling {
			face := die()
			rolls[player] = append(rolls[player], face)
			switch {
			case face > best:
				top = []int{player}
				second = best
				best = face
			case face == best:
				top = append(top, player)
			default:
				second = max(second, face)
			}
		}
		rolling = top
		margin = best - second
	}
	return rolling[0], margin, rolls
}
