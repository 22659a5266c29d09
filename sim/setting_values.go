package sim

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/typed"
)

// settingValue is a field of the [Settings], seen as text.
type settingValue interface {
	fmt.Stringer
	set(text string) error
	check(name string) error
	choices() []string
}

type lengthValue struct {
	*geometry.Length
	least, most geometry.Length
}

func (v lengthValue) String() string          { return v.Decimal() }
func (v lengthValue) choices() []string       { return nil }
func (v lengthValue) check(name string) error { return checkLength(name, *v.Length, v.least, v.most) }

func (v lengthValue) set(text string) (err error) {
	*v.Length, err = geometry.ParseInches(text)
	return err
}

type countValue struct {
	n           *int
	least, most int
}

func (v countValue) String() string          { return strconv.Itoa(*v.n) }
func (v countValue) choices() []string       { return nil }
func (v countValue) check(name string) error { return checkRange(name, *v.n, v.least, v.most) }

func (v countValue) set(text string) (err error) {
	if *v.n, err = typed.Int(text); err != nil {
		return fmt.Errorf("%.40q is not a whole number from %d to %d", text, v.least, v.most)
	}
	return nil
}

type choiceValue[T enum.Value] struct{ v *T }

func choose[T enum.Value](v *T) settingValue { return choiceValue[T]{v} }

func (c choiceValue[T]) String() string    { return (*c.v).String() }
func (c choiceValue[T]) choices() []string { return enum.Names[T]() }

func (c choiceValue[T]) check(name string) error {
	if c.String() == "" {
		return fmt.Errorf("%s must be %s", name, strings.Join(c.choices(), " or "))
	}
	return nil
}

func (c choiceValue[T]) set(text string) (err error) {
	*c.v, err = enum.Parse[T]("value", text)
	return err
}

type switchValue struct{ on *bool }

func (v switchValue) String() string     { return strconv.FormatBool(*v.on) }
func (v switchValue) choices() []string  { return []string{"false", "true"} }
func (v switchValue) check(string) error { return nil }

func (v switchValue) set(text string) error {
	switch enum.Key(text) {
	case "true", "on", "yes", "1":
		*v.on = true
	case "false", "off", "no", "0":
		*v.on = false
	default:
		return fmt.Errorf("%.40q is not true or false", text)
	}
	return nil
}

// offsetValue is a count that is kept as its distance from the published one,
// so that zero stands for that.
type offsetValue struct {
	offset      *int
	published   int
	step        int // what each unit of the offset adds: 1 or -1
	least, most int
}

func (v offsetValue) count() int              { return v.published + *v.offset*v.step }
func (v offsetValue) String() string          { return strconv.Itoa(v.count()) }
func (v offsetValue) choices() []string       { return nil }
func (v offsetValue) check(name string) error { return checkRange(name, v.count(), v.least, v.most) }

func (v offsetValue) set(text string) error {
	var n int
	err := countValue{&n, v.least, v.most}.set(text)
	*v.offset = (n - v.published) * v.step
	return err
}

// seatRangeValue is a seat's own deploy_range. It is empty if the seat has none.
type seatRangeValue struct{ lengthValue }

func (v seatRangeValue) String() string {
	if *v.Length == 0 {
		return ""
	}
	return v.lengthValue.String()
}

func (v seatRangeValue) check(name string) error {
	if *v.Length == 0 {
		return nil
	}
	return v.lengthValue.check(name)
}

func (v seatRangeValue) set(text string) error {
	if text == "" || enum.Key(text) == "deploy_range" {
		*v.Length = 0
		return nil
	}
	if err := v.lengthValue.set(text); err != nil {
		return err
	}
	return v.lengthValue.check("it")
}

type nameValue struct{ name *string }

func (v nameValue) String() string          { return *v.name }
func (v nameValue) choices() []string       { return nil }
func (v nameValue) check(name string) error { return checkName(name, *v.name) }

func (v nameValue) set(text string) error {
	*v.name = text
	return nil
}

// listValue is a scenario's own zones or flags. It is empty for the published ones.
// Whether the pieces are sound depends on the table, and so is for [Settings.Check].
type listValue[T piece.Zone | piece.Flag] struct{ text *string }

func (v listValue[T]) String() string     { return *v.text }
func (v listValue[T]) choices() []string  { return nil }
func (v listValue[T]) check(string) error { return nil }

func (v listValue[T]) set(text string) error {
	if text == "" {
		*v.text = ""
		return nil
	}
	list, err := piece.Parse[T](text)
	*v.text = piece.Format(list)
	return err
}
