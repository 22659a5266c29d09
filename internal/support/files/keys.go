package files

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxFreeKeys is the limit on the keys of a document that no struct names: settings.
const maxFreeKeys = 2000

// keyCheck finds the first key that a type has no place for. The decoder's strict
// mode would too, but it reads the whole text again for each one that it finds.
type keyCheck struct {
	parser unstable.Parser
	fields map[reflect.Type]map[string]reflect.Type
	free   int
}

// checkKeys also reports whether the text is TOML, as far as it has read.
func checkKeys(text []byte, root reflect.Type) (parses bool, err error) {
	c := keyCheck{fields: map[reflect.Type]map[string]reflect.Type{}}
	c.parser.Reset(text)
	for table := root; err == nil && c.parser.NextExpression(); {
		if n := c.parser.Expression(); n.Kind == unstable.KeyValue {
			err = c.within(n, table)
		} else {
			table, err = c.follow(n.Key(), root)
		}
	}
	return c.parser.Error() == nil, err
}

// within checks a key and its value, or a value, that stands in something of type t.
func (c *keyCheck) within(n *unstable.Node, t reflect.Type) (err error) {
	if n.Kind == unstable.KeyValue {
		t, err = c.follow(n.Key(), t)
		n = n.Value()
	}
	for parts := n.Children(); err == nil && parts.Next(); {
		err = c.within(parts.Node(), t)
	}
	return err
}

// follow returns the type that a dotted key leads to from t.
func (c *keyCheck) follow(key unstable.Iterator, t reflect.Type) (reflect.Type, error) {
	for key.Next() {
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		var problem string
		switch part := key.Node().Data; t.Kind() {
		case reflect.Struct:
			t = c.fieldsOf(t)[strings.ToLower(string(part))]
			if t == nil {
				problem = fmt.Sprintf("unknown key %.60q", part)
			}
		case reflect.Map:
			t = t.Elem()
		default: // Under any other type it is free, or else the decoder refuses it.
		}
		if problem == "" && t.Kind() == reflect.Interface {
			c.free++
			if c.free > maxFreeKeys {
				problem = fmt.Sprintf("more settings than the limit of %d", maxFreeKeys)
			}
		}
		if problem != "" {
			return nil, fmt.Errorf("line %d: %s", c.parser.Shape(key.Node().Raw).Start.Line, problem)
		}
	}
	return t, nil
}

func (c *keyCheck) fieldsOf(t reflect.Type) map[string]reflect.Type {
	if c.fields[t] == nil {
		c.fields[t] = map[string]reflect.Type{}
		for _, f := range reflect.VisibleFields(t) {
			name, _, _ := strings.Cut(f.Tag.Get("toml"), ",")
			if f.IsExported() && name != "-" && (name != "" || !f.Anonymous) {
				c.fields[t][strings.ToLower(cmp.Or(name, f.Name))] = f.Type
			}
		}
	}
	return c.fields[t]
}
