package balance

import (
	"fmt"
	"strconv"
	"strings"
)

// Layer is a kind of heat map.
type Layer uint8

// The layers. Models are counted where they stand at the end of their own turn.
const (
	ModelsStand Layer = iota
	CastersStand
	CastersDie
	LayerCount
)

// HeatSide is the number of cells along each side of a heat map.
const HeatSide = 48

// Heat counts by cell, row by row from the south-west corner.
type Heat [HeatSide * HeatSide]int64

// MarshalText writes the counts on one line, where indented JSON would take thousands.
func (h *Heat) MarshalText() ([]byte, error) {
	return []byte(strings.Trim(fmt.Sprint(*h), "[]")), nil
}

// UnmarshalText is the reverse of [Heat.MarshalText].
func (h *Heat) UnmarshalText(text []byte) (err error) {
	counts := strings.Fields(string(text))
	if len(counts) != len(h) {
		return fmt.Errorf("a heat map has %d cells, not %d", len(h), len(counts))
	}
	for i := 0; i < len(h) && err == nil; i++ {
		h[i], err = strconv.ParseInt(counts[i], 10, 64)
	}
	return err
}
