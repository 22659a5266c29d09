package crusade

// Credit returns who has the kill of a unit: the enemy whose attack destroyed it
// or, if it was lost to anything else, the one that last attacked it, hit or
// miss. The zero value stands for nobody. With nobody to credit no unit's tally
// grows, though the opponent still has the kill for objectives.
func Credit[Unit comparable](destroyer, lastAttacker Unit) Unit {
	var nobody Unit
	if destroyer != nobody {
		return destroyer
	}
	return lastAttacker
}
