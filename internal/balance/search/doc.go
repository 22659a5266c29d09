// Package search looks for the settings that make the fairest game. It knows only
// settings as words and games as counts, so it can be tested on a planted model.
//
// Games are a noisy measure: telling two candidates a point apart takes tens of thousands
// of each, and there may be a million candidates. But those that share most of their settings
// play alike. So, like the n-tuple bandit of the Tabletop Games framework, the search lets
// every game inform every similar candidate. It does so with a Gaussian process (model.go),
// which also learns which settings matter.
//
// A [Search] runs in rounds. The first plays many random candidates a little. Each later
// one plays fewer, for longer: those of which the model has the best hopes, whether tried or
// new. What it ends with is still the luckiest of many, so the caller plays that again on
// fresh seeds, and asks [ClearlyBetter].
package search
