package motion

import (
	"image/color"
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

var (
	flame  = palette.RGB(0xff8a2b)
	spark  = palette.RGB(0xfff0a8)
	smoke  = palette.RGB(0x2a2623)
	dust   = palette.RGB(0xd8cba8)
	arcane = palette.RGB(0xb9a0ff)
)

// between returns the point that is a share of the way from one to another.
func between(from, to canvas.Point, share float64) canvas.Point {
	return from.Times(1 - share).Add(to.Times(share))
}

// shot is a flash at the muzzle, and a tracer.
func shot(from, to canvas.Point) drawing {
	return func(t float64, _ View) []canvas.Shape {
		tracer := canvas.Line(between(from, to, max(0, 2*t-1)), between(from, to, min(1, 2*t)))
		return []canvas.Shape{
			canvas.Star(from, 6, 0, 0.6*(1-t), 0.2*(1-t)).Filled(spark),
			tracer.Edged(palette.Alpha(flame, 0.8), 3.5), tracer.Edged(spark, 1.5),
		}
	}
}

// shell is a round that is lobbed, with its shadow on the ground below it.
func shell(from, to canvas.Point) drawing {
	return func(t float64, v View) []canvas.Shape {
		below := between(from, to, t)
		aloft := v.beside(below, 0, 40*math.Sin(math.Pi*t))
		return []canvas.Shape{
			canvas.Star(from, 6, 0, 0.8*(1-t), 0.3*(1-t)).Filled(spark),
			canvas.Disc(below, 0.2).Filled(palette.Alpha(smoke, 0.4)), canvas.Disc(aloft, 0.25).Filled(smoke).Edged(spark, 1.5),
		}
	}
}

// explosion is a fireball that fills a blast's template, whose edge stays to be read.
func explosion(at canvas.Point, radius float64) drawing {
	return func(t float64, _ View) []canvas.Shape {
		size, left := radius*min(1, 0.3+4*t), 1-t
		return []canvas.Shape{
			canvas.Disc(at, radius).Filled(palette.Alpha(smoke, 0.4*left)).Edged(palette.Alpha(flame, min(1, 3*left)), 2),
			canvas.Star(at, 9, 0, size, 0.62*size).Filled(palette.Alpha(flame, 0.85*left*left)),
			canvas.Star(at, 7, 20, 0.6*size, 0.35*size).Filled(palette.Alpha(spark, left*left)),
		}
	}
}

// spray is a jet of puffs that runs down its template.
func spray(e *sim.Event) drawing {
	template := canvas.Outline(new(sim.SprayTemplate(e.At, e.Facing, e.Length)))
	nozzle, bearing, length := canvas.At(e.At), e.Facing.Degrees(), e.Length.Inches()
	width := length / 5 // of the jet at its end: about that of the template
	const puffs = 9
	return func(t float64, _ View) []canvas.Shape {
		shapes := []canvas.Shape{template.Filled(palette.Alpha(flame, 0.25*(1-t))).Edged(palette.Alpha(flame, min(1, 3*(1-t))), 2)}
		for i := range puffs {
			if share := (float64(i) + 0.5) / puffs; share < 4*t {
				puff := canvas.Disc(nozzle.Step(bearing, share*length), max(0.12, share*width/2))
				shapes = append(shapes, puff.Filled(palette.Alpha(palette.Mix(spark, flame, share), 0.7*(1-t))))
			}
		}
		return shapes
	}
}

// bolt is a spell on its way: a line that crackles from side to side.
func bolt(from, to canvas.Point) drawing {
	side := to.Add(from.Times(-1)).Turned(90).Times(0.3 / max(from.Distance(to), 0.1))
	kinks := 4 + int(1.5*from.Distance(to))
	return func(t float64, _ View) []canvas.Shape {
		path := []canvas.Point{from}
		for i := 1; i <= kinks; i++ {
			swing := math.Sin(2.4*float64(i)+25*t) * min(1, float64(kinks-i))
			path = append(path, between(from, to, min(1, 2*t)*float64(i)/float64(kinks)).Add(side.Times(swing)))
		}
		line, left := canvas.Line(path...), min(1, 2*(1-t))
		return []canvas.Shape{line.Edged(palette.Alpha(arcane, 0.8*left), 4.5), line.Edged(palette.Alpha(palette.White, left), 1.5)}
	}
}

// runes is a circle of signs that turns round a base.
func runes(base canvas.Shape) drawing {
	const signs = 6
	radius := base.Radius + 0.45
	return func(t float64, _ View) []canvas.Shape {
		c := palette.Alpha(arcane, min(1, 3*(1-t)))
		shapes := []canvas.Shape{canvas.Disc(base.Center, radius).Edged(c, 2)}
		for i := range signs {
			bearing := 360*float64(i)/signs + 120*t
			shapes = append(shapes, canvas.Star(base.Center.Step(bearing, radius), 4, bearing, 0.28, 0.1).Filled(c))
		}
		return shapes
	}
}

// wave is a ring that spreads to a radius.
func wave(at canvas.Point, radius float64, c color.NRGBA) drawing {
	return func(t float64, _ View) []canvas.Shape {
		return []canvas.Shape{canvas.Disc(at, radius*min(1, 2*t)).Filled(palette.Alpha(c, 0.2*(1-t))).Edged(palette.Alpha(c, 1-t), 4)}
	}
}

// cut is a blade's arc across a base, struck on a bearing.
func cut(base canvas.Shape, bearing float64) drawing {
	radius := base.Radius + 0.5
	pivot := base.Center.Step(bearing, -radius)
	return func(t float64, _ View) []canvas.Shape {
		arc := canvas.Arc(pivot, radius, bearing-55+110*max(0, 2*t-1), bearing-55+110*min(1, 2*t))
		return []canvas.Shape{arc.Edged(palette.Alpha(palette.Ink, 0.6), 6), arc.Edged(palette.White, 3)}
	}
}

// shock is the star of a heavy collision.
func shock(at canvas.Point) drawing {
	return func(t float64, _ View) []canvas.Shape {
		size := 0.6 + min(1, 4*t)
		return []canvas.Shape{canvas.Star(at, 8, 10, size, 0.35*size).Filled(palette.Alpha(spark, 1-t)).Edged(palette.Alpha(palette.Ink, 1-t), 1.5)}
	}
}

// flight is the streaks behind a model that is sent flying, and the dust where it lands.
func flight(from, to canvas.Point, radius float64) drawing {
	side := to.Add(from.Times(-1)).Turned(90).Times(0.7 * radius / max(from.Distance(to), 0.1))
	return func(t float64, _ View) []canvas.Shape {
		var shapes []canvas.Shape
		c, tail := palette.Alpha(dust, 1-t), min(1, 3*t)*max(0, 1-radius/max(from.Distance(to), 0.1))
		for _, lane := range [...]float64{-1, 0, 1} {
			shapes = append(shapes, canvas.Line(from.Add(side.Times(lane)), between(from, to, tail).Add(side.Times(lane))).Edged(c, 2.5))
		}
		if landed := t - 1.0/3; landed > 0 {
			shapes = append(shapes, canvas.Disc(to, radius+1.5*landed).Edged(c, 4).Dashed(1.5))
		}
		return shapes
	}
}
