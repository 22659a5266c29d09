package bot

import "fmt"

// Doctrine describes the style in which b is playing its turn.
func (b *Bot) Doctrine() string { return fmt.Sprint(*b.greedy.Plan()) }
