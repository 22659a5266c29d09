package enum

// synonyms are players' words for values that go by another name in our files.
var synonyms = map[string]string{
	"blue": "sw", "southwest": "sw",
	"orange": "nw", "northwest": "nw",
	"pink": "ne", "northeast": "ne",
	"yellow": "se", "southeast": "se",

	"warcaster": "caster", "warlock": "caster", "infernalmaster": "caster",
	"journeyman": "junior", "juniorwarcaster": "junior", "lesserwarlock": "junior",
	"battleengine": "solo", "colossal": "warjack", "gargantuan": "warbeast",
	"immunityfrost": "immunitycold",
	"jack":          "warjack", "beast": "warbeast", "grunt": "trooper",

	"endturn": "end", "advance": "move",
	"thr": "threshold", "good": "game",
	"woods": "forest", "building": "obstruction",
}
