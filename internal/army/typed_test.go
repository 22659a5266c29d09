package army

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var gateWatch = []string{
	"Marshal Edda Voss: caster×2 0", "- Anvil: warjack×1 14", "- Anvil: warjack×1 14", "- Page: solo×1 3",
	"Cadet Ines Pell: junior×1 4", "- Falconet: warjack×1 8",
	"Shield Wardens: trooper×10 12", "- Warden Officer & Standard: trooper×2 4",
}

func TestAListReadsTheSameHoweverItIsTyped(t *testing.T) {
	c := catalogOf(t, "whac.json")
	for how, text := range map[string]string{
		"names alone": "Marshal Edda Voss|Anvil|Anvil|Page|Cadet Ines Pell|Falconet|Shield Wardens (max)|Warden Officer & Standard",
		"bare costs": "Gate Watch 25|Marshal Edda Voss +28|- Anvil 14|- Anvil: 14|- Page - 3|Cadet Ines Pell 4 pts|- Falconet (8)|" +
			"Shield Wardens 12|- Warden Officer & Standard, 4|Total: 31",
		"dashes lost": "Foundry Army - 31 / 35 points|[Voss 1] Marshal Edda Voss [+28]|Anvil [14]|Anvil [14]|Page [3]|Cadet Ines Pell [4]|" +
			"Falconet [8]|Shield Wardens (max) [12]|Warden Officer & Standard [4]",
		"copies in all": "Marshal Edda Voss [+28]| - 2x Anvil [28] (one is a proxy)| - Page [3]|Cadet Ines Pell [4]| - Falconet|" +
			"Shield Wardens (max) [12] [unpainted]| - Warden Officer & Standard [4]",
		"copies each": "Warcaster: Marshal Edda Voss 28|Warjacks:|2 x Anvil 14|Page|Cadet Ines Pell|Falconet|10x Shield Wardens|Warden Officer & Standard",
		"bullets":     "• Marshal Edda Voss (Voss 1)|• Anvil x2|• Page (3pts)|• Cadet Ines Pell|• Falconet|• Shield Wardens (10)|• Warden Officer & Standard",
		"numbered":    "1. Marshal Edda Voss (+28)|2. Anvil 14 x2|3. 3 Page|4. Cadet Ines Pell|5. Falconet|6. max Shield Wardens|7. Warden Officer & Standard",
		"Mk2": "Faction: Foundry|Points: 31/35|Tiers: 2|Marshal Edda Voss (*28pts)|* Anvil (14pts)|* Anvil (14pts)|* Page (3pts)|" +
			"Cadet Ines Pell (4pts)|* Falconet (8pts)|Shield Wardens (Leader and 9 Grunts) (12pts)|* Warden Officer & Standard (4pts)",
		"War Room": "Marshal Edda Voss - WJ: +28|- 2x Anvil - PC: 14|- Page - PC: 3 (proxy)|Cadet Ines Pell - PC: 4|- Falconet - PC: 8|" +
			"Shield Wardens - Leader & 9 Grunts: 12|- Warden Officer & Standard - PC: 4",
	} {
		lists, err := Read(strings.ReplaceAll(text, "|", "\n"), c)
		require.NoError(t, err, how)
		require.Len(t, lists, 1, how)
		assert.Equal(t, gateWatch, outline(lists[0]), how)
		assert.Equal(t, 31, lists[0].Points(), how)
		assert.Empty(t, lists[0].Warnings(), how)
	}
}

func TestATypedListNeedsNoCatalogIfItHasCosts(t *testing.T) {
	l := read(t, "Ruhl +20\nCrusher 14\nCrusher 9\nHermit 3\nPike Guards (min) 8\nPike Guard Officer 4", nil)[0]
	assert.Equal(t, []string{
		"Ruhl: caster×1 0", "- Crusher: warjack×1 14", "- Crusher: warjack×1 9", "Hermit: solo×1 3",
		"Pike Guards: trooper×6 8", "- Pike Guard Officer: trooper×1 4",
	}, outline(l))
	assert.Equal(t, 18, l.Points())
	assert.Contains(t, l.Warnings()[0], "line 2: Crusher is taken for part of the battlegroup of Ruhl")
}

func TestWithoutDashesTheTotalTellsWhereTheBattlegroupEnds(t *testing.T) {
	l := read(t, "Foundry Army - 17 / 25 points\nRuhl [+28]\nCrusher [14]\nSiege Tower [17]", nil)[0]
	assert.Equal(t, []string{"Ruhl: caster×1 0", "- Crusher: warjack×1 14", "Siege Tower: solo×1 17"}, outline(l))
	assert.Empty(t, l.Warnings())
}

func TestACostThatMayBeForEachCopyOrForAllIsSettledByTheTotalOrWarnedOf(t *testing.T) {
	const entries = "\nRuhl [+20]\n2x Hermit [6]"
	for heading, points := range map[string]int{"Foundry Army - 6 / 25 points": 6, "Foundry Army - 12 / 25 points": 12} {
		l := read(t, heading+entries, nil)[0]
		assert.Equal(t, points, l.Points())
		assert.Empty(t, l.Warnings())
	}
	assert.Contains(t, read(t, entries, nil)[0].Warnings()[0], "6 is read as the cost of all 2 of Hermit")
}

func TestANameWithNoCostAnywhereIsFreeWithAWarning(t *testing.T) {
	l := read(t, "Marshal Edda Voss\nZeppelin\nPage\n\nThanks for looking", catalogOf(t, "whac.json"))[0]
	assert.Equal(t, []string{"line 2: Zeppelin has no cost here or in a catalog, so it is free"}, l.Warnings())
	assert.Contains(t, notes(l, false), "line 5: not part of the list: Thanks for looking")
}

func TestAListThatLostItsLineBreaksIsRefused(t *testing.T) {
	c := catalogOf(t, "whac.json")
	for _, text := range []string{
		file(t, "chamber.txt"), file(t, "warroom.txt"), file(t, "mk4.txt"),
		"Marshal Edda Voss [+28]\nShield Wardens (max) [12]", "Marshal Edda Voss (*5pts)\n* Anvil (8pts)",
		"Marshal Edda Voss +28\n- Anvil 14\nShield Wardens (max) 12",
	} {
		for _, joint := range []string{" ", ""} {
			_, err := Read(strings.ReplaceAll(text, "\n", joint), c)
			require.ErrorContains(t, err, "lost its line breaks", text)
		}
	}
	_, err := Read("Marshal Edda Voss Anvil Anvil Shield Wardens (max)", c)
	assert.ErrorContains(t, err, "on each line")
}

func TestOtherTextWithNumbersIsNoList(t *testing.T) {
	for _, text := range []string{"see you at 7\nbring 2\ntable 4", "move reed 15 22\nmove moss 3 4\nroll 2", "round = 2\nturn = 1\npool = 3", "Ruhl\nCrusher\nHermit"} {
		_, err := Read(text, nil)
		require.ErrorIs(t, err, ErrNoList, text)
	}
}

func TestACasterMayGoByPartOfItsNameOrByANickname(t *testing.T) {
	c := catalogOf(t, "whac.json")
	l := read(t, "Foundry\nEdda\nAnvill\nPage", c)[0]
	assert.Equal(t, []string{"Edda: caster×2 0", "- Anvill: warjack×1 14", "- Page: solo×1 3"}, outline(l))
	assert.Empty(t, l.Warnings())

	l = read(t, "For Tuesday\nOld Ironsides\nAnvil", c)[0]
	assert.Equal(t, []string{"Old Ironsides: caster×1 0", "- Anvil: warjack×1 14"}, outline(l))
	assert.True(t, l.Entries[0].StandIn())
}

func TestASmallNumberInBracketsCountsCopiesOfADearCard(t *testing.T) {
	l := read(t, "Marshal Edda Voss\nAnvil (2)\nPage (2)", catalogOf(t, "whac.json"))[0]
	assert.Equal(t, []string{"Marshal Edda Voss: caster×2 0", "- Anvil: warjack×1 14", "- Anvil: warjack×1 14", "- Page: solo×1 2"}, outline(l))
}
