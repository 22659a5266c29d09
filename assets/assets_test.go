package assets

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

func TestBothWeightsSpellPlayersNamesAndOurSigns(t *testing.T) {
	for _, file := range [][]byte{RegularFont(), BoldFont()} {
		font, err := sfnt.Parse(file)
		require.NoError(t, err)
		for _, c := range "Nguyễn Łukasz Şükrü Þór Жанна Їжак Ώρα ″·×−≥→●▲■◆★✓" {
			glyph, err := font.GlyphIndex(nil, c)
			require.NoError(t, err)
			assert.NotZero(t, glyph, "%c", c)
		}
	}
}
