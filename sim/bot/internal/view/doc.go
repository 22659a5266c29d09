// Package view lays a game's state out for a bot to read thousands of times a turn.
//
// It knows geometry, and no rule. Odds, sight and what blocks a move are the referee's
// answers, some of them kept for reuse. Places are floating-point inches, planned with a
// small [Margin] so that the referee's exact grid never disagrees.
package view
