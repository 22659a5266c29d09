package scene

import (
	"image/color"
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
)

var shade = palette.Alpha(palette.Ink, 0.35)

func (p *plot) forest() {
	p.floor(0x223a1f, 0x5c9450)
	size := min(0.8*p.short, max(0.85, p.long/9))
	for _, at := range p.scatter(1.4*size, 1.15*size) {
		r := size * p.between(0.75, 1)
		leaf := palette.Mix(palette.RGB(0x2a6030), palette.RGB(0x4c8636), p.Float64())
		p.add(canvas.Disc(p.lit(at, -0.14*r), r).Filled(shade), p.crown(at, r).Filled(leaf),
			p.crown(p.lit(at, 0.2*r), 0.62*r).Filled(palette.Mix(leaf, palette.RGB(0xb5dc6e), 0.17)),
			canvas.Disc(p.lit(at, 0.36*r), 0.24*r).Filled(palette.Mix(leaf, palette.RGB(0xb5dc6e), 0.32)))
	}
}

// crown returns the scalloped top of a tree.
func (p *plot) crown(at canvas.Point, r float64) canvas.Shape {
	return canvas.Star(at, 7, p.between(0, 50), 0.84*r, 0.97*r, r, 0.97*r)
}

func (p *plot) hill() {
	p.floor(0x6c7142, 0x9a9a62)
	for i, share := range [...]float64{0.84, 0.62, 0.38} {
		level := p.rim(share, 0.2)
		colour := palette.Mix(palette.RGB(0x7d8049), palette.RGB(0xaaa56c), float64(i)/2)
		p.add(level.Placed(p.lit(canvas.Point{}, -0.05*p.short), 0).Filled(palette.Alpha(palette.Ink, 0.22)),
			level.Filled(colour).Stroked(palette.Mix(colour, palette.White, 0.18), min(0.04, p.short/10)))
	}
}

func (p *plot) rubble() {
	p.floor(0x5a554d, 0x8d877b)
	size := min(0.6*p.short, max(0.42, p.long/14))
	for _, at := range p.scatter(1.8*size, 1.3*size) {
		r := size * p.between(0.45, 1)
		stone := canvas.Star(at, 1, p.between(0, 360), r, 0.7*r, 0.95*r, 0.8*r, r*p.between(0.6, 1))
		colour := palette.Mix(palette.RGB(0x7a756d), palette.RGB(0xb3ada1), p.Float64())
		if p.IntN(6) == 0 {
			stone, colour = canvas.Rect(canvas.Point{X: -0.8 * r, Y: -0.4 * r}, canvas.Point{X: 0.8 * r, Y: 0.4 * r}).
				Placed(at, p.between(0, 180)), palette.RGB(0x9c6248)
		}
		p.add(stone.Placed(p.lit(canvas.Point{}, -0.22*r), 0).Filled(shade), stone.Filled(colour))
	}
}

func (p *plot) water() {
	p.floor(0x4a87a0, 0x9cc4c9)
	p.add(p.rim(0.88, 0.12).Filled(palette.RGB(0x3c7697)), p.rim(0.62, 0.25).Filled(palette.RGB(0x32688c)))
	size := min(0.4, 0.4*p.short)
	for _, at := range p.scatter(3.4*size, 2*size) {
		ripple := make([]canvas.Point, 13)
		for i := range ripple {
			along := float64(i)/6 - 1
			ripple[i] = at.Add(canvas.Point{X: size * along, Y: 0.14 * size * math.Cos(2*math.Pi*along)}.Turned(-p.turn))
		}
		p.add(canvas.Line(ripple...).Stroked(palette.Alpha(palette.RGB(0xd2ecf5), 0.5), size/8))
	}
}

// trench is a boarded ditch between rows of sandbags.
func (p *plot) trench() {
	bag := min(0.2, p.short/3.5)
	p.floor(0x6a5639, 0x8f7a52)
	p.add(p.edge(2 * bag).Filled(palette.RGB(0x2c2218)))
	for _, x := range spaced(max(0, p.long-3.5*bag), 1.7*bag) {
		reach := p.short - 2.7*bag
		if p.round {
			reach = math.Sqrt(max(0, reach*reach-x*x))
		}
		p.add(canvas.Line(canvas.Point{X: x, Y: -reach}, canvas.Point{X: x, Y: reach}).Stroked(palette.RGB(0x59432b), 1.1*bag))
	}
	sandbag := func(at canvas.Point, turn float64) {
		sack := canvas.Star(canvas.Point{}, 2, 90, 1.5*bag, 1.45*bag, 0.95*bag, 0.8*bag, 0.95*bag, 1.45*bag).Placed(at, turn)
		p.add(sack.Filled(palette.Mix(palette.RGB(0xa8946a), palette.RGB(0xc7b588), p.Float64())).Stroked(shade, bag/5))
	}
	for _, x := range spaced(p.long-1.7*bag, 2.8*bag) {
		for _, side := range [...]float64{0, 180} {
			bearing := side + 84*x/(p.long-1.7*bag)
			if !p.round {
				sandbag(canvas.Point{X: x, Y: p.short - 1.1*bag}.Turned(side), 0)
			} else {
				sandbag(canvas.Point{}.Step(bearing, p.long-1.2*bag), bearing)
			}
		}
	}
}

// wall is courses of dressed stone.
func (p *plot) wall() {
	p.floor(0x4c4c50, 0x25262a)
	stone := func() color.NRGBA {
		return palette.Mix(palette.RGB(0x96979a), palette.RGB(0xc6c5c0), p.Float64())
	}
	mortar := min(0.03, p.short/8)
	if p.round {
		for bearing := 0.0; bearing < 360; bearing += 30 {
			p.add(canvas.Sector(canvas.Point{}, p.long-2*mortar, bearing+1, bearing+29).Filled(stone()))
		}
		p.add(p.edge(p.long/2).Filled(stone()).Stroked(palette.RGB(0x4c4c50), 2*mortar))
		return
	}
	rows := spaced(p.short-mortar, max(min(0.38, p.short), p.short/6))
	for row := range len(rows) - 1 {
		joints := spaced(p.long-mortar, max(min(0.4, p.long), p.long/16))
		for from, last := 0, len(joints)-1; from < last; {
			to := min(last, from+2-(from+row)%2)
			low, high := canvas.Point{X: joints[from], Y: rows[row]}, canvas.Point{X: joints[to], Y: rows[row+1]}
			p.add(canvas.Rect(low.Shift(mortar, mortar), high.Shift(-mortar, -mortar)).Filled(stone()))
			from = to
		}
	}
}

// obstruction is a building seen from above: a hipped roof, or a tower's cone.
func (p *plot) obstruction() {
	p.floor(0x3a2620, 0x1f1715)
	eaves := min(0.09, p.short/4)
	long, short := p.long-eaves, p.short-eaves
	slope := func(face canvas.Shape, bearing float64) {
		light := (1 + math.Cos((bearing+p.turn-315)*math.Pi/180)) / 2
		p.add(face.Filled(palette.Mix(palette.RGB(0x633a2e), palette.RGB(0xb8734f), light)).Stroked(shade, eaves/2))
	}
	ridge := canvas.Point{X: long - 0.8*short}
	if p.round {
		for bearing := 0.0; bearing < 360; bearing += 30 {
			slope(canvas.Sector(canvas.Point{}, long, bearing, bearing+30), bearing+15)
		}
	} else {
		for _, side := range [...]float64{0, 180} {
			corner := canvas.Point{X: long, Y: short}
			slope(canvas.Polygon(canvas.Point{X: -long, Y: short}, corner, ridge, ridge.Times(-1)).Placed(canvas.Point{}, side), side)
			slope(canvas.Polygon(corner, canvas.Point{X: long, Y: -short}, ridge).Placed(canvas.Point{}, side), side+90)
		}
	}
	for _, share := range [...]float64{0.2, 0.4, 0.6, 0.8} {
		corner := canvas.Point{X: ridge.X + share*0.8*short, Y: share * short}
		tiles := canvas.Rect(corner.Times(-1), corner)
		if p.round {
			tiles = canvas.Disc(canvas.Point{}, share*long)
		}
		p.add(tiles.Stroked(palette.Alpha(palette.Ink, 0.2), eaves/2.5))
	}
}

func (p *plot) markedArea() {
	glow := palette.RGB(0x9d8cf0)
	p.add(p.edge(0).Filled(palette.Alpha(glow, 0.16)).Edged(palette.Alpha(glow, 0.9), 1.5).Dashed(4))
}

func (p *plot) hazard() {
	ember := palette.RGB(0xf0712c)
	p.add(p.edge(0).Filled(palette.Alpha(ember, 0.28)).Edged(palette.Alpha(ember, 0.9), 1.5).Dashed(4))
}

func (p *plot) cloud() {
	mist := palette.RGB(0xe6eaf0)
	p.add(p.edge(0).Filled(palette.Alpha(mist, 0.3)).Edged(palette.Alpha(mist, 0.8), 1).Dashed(4))
	size := min(0.7*p.short, max(0.8, p.long/7))
	for _, at := range p.scatter(1.1*size, 1.05*size) {
		r := size * p.between(0.7, 1)
		p.add(canvas.Disc(at, r).Filled(palette.Alpha(palette.RGB(0xb9c0cc), 0.4)),
			canvas.Disc(p.lit(at, 0.22*r), 0.72*r).Filled(palette.Alpha(mist, 0.38)))
	}
}
