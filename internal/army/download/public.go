package download

// Public is the catalogs that anyone can fetch.
var Public = []Set{
	{
		Name:   "whac",
		About:  "The cards of the WHAC app, by schlaf: stats, weapons and rules as of 2017.",
		Repo:   "schlaf/WHAC_by_slaforet",
		Commit: "3e16daadbead488309f95c24ecf50a17c26d7eae",
		Folder: "app/src/main/res/raw",
		Files: []File{
			{"models_json", 3157583, "e2a3fc7b8e538cb2972a71ba6b493d294db7a0f1f5448930872f0cc2ed44db49"},
		},
	},
	{
		Name:   "clicknfeat",
		About:  "The models of Click'n Feat, by eauc: bases and damage boxes as of 2020.",
		Repo:   "eauc/clicknfeat",
		Commit: "73a3f82b3886fdb2917bb2d940ee68b769011739",
		Folder: "client/data/model",
		Files: []File{
			{"cephalyx.json", 4784, "72e018b31bb16128603bc23449fac0cae7b1e2fafde834d3fd1ae42355473c08"},
			{"crucible.json", 13900, "74e83c289fbbca2b33e4d4248aee00f6264cffed8025b9e877ad24c123c86394"},
			{"cryx.json", 51242, "9af034b32a915461aa770cd210dd5e60e83f472cb9de4cf0de44409492c0ada4"},
			{"cygnar.json", 46186, "547bfa53f1c6e5385ffd9c3c65f2bdde374fbc7450c76600a69554359d627583"},
			{"cyriss.json", 20498, "58d56a563f2515f0a25735eff7bf08740c3ae4f2036b0ba621a63c4171141a88"},
			{"grymkin.json", 13324, "98911045bca0c62bf67328079a00f33181349884ae4bdc988074f5cd4270d841"},
			{"infernals.json", 14539, "b7aeff83de799e85fec5278156868d35ca1126469d99ab0b36bf354990530451"},
			{"khador.json", 48503, "c49ed5f7b75fdd3bf56b201d51dd020e780fde169ed8fab5a88db2019df35f19"},
			{"legion.json", 41851, "3307a5c096ef1c018cee384a85284a2b1541cecf4338d90e021c6e8656a01654"},
			{"menoth.json", 41318, "aafbdab3efa5108959e62c66d5e8f20eac1d8b36474b8bbd37aee81c95c778cd"},
			{"mercenaries.json", 60252, "2f1d6d73f61b82c9bb0e946da264387a9220cc92b81a67728f75587ce95d53d7"},
			{"minions.json", 36673, "645056348fd35fdc5305fc5a8836103fc6f751e76dd37ea5645c64cac2bb06cb"},
			{"orboros.json", 44179, "9509999ed00e0d8b5eb59f2d6fd56867ddfe2f094dccc48324e3b6f1f8673968"},
			{"scyrah.json", 29925, "04c8a740fcccb228948a8d03d5697cff5043becba0903154bfea89bc4cdca011"},
			{"skorne.json", 38537, "76773f3f5a3cfea584504cd402d0ec5dca694e3527c126b18611e12cf60cddc5"},
			{"trollblood.json", 42188, "91d5a20b53d2db21b7dd28475297d7cb0f513d62772c49734ac53b1021e30252"},
		},
	},
}
