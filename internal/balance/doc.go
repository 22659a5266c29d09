// Package balance counts what happens in many games, and turns the counts into rates
// with intervals, tables and a verdict.
//
// A [Game] watches the events of one game. Each finished game is added to a [Study],
// which keeps [Totals] for each set of rules. [NewReport] then works out the rates
// and intervals, and words them.
//
// Everything up to the report is counted in whole numbers. Their sums do not depend
// on the order of adding, so the figures are the same however the games were shared
// among workers and shards.
package balance
