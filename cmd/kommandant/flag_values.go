package main

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/kommandant/kommandant/internal/support/typed"
)

// wholeNumber reads a number in decimal, where kong would take 010 for 8. It takes
// "-1" for a number too, so that the command can say which are allowed.
var wholeNumber = kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("it needs a number")
	}
	text := fmt.Sprint(token.Value)
	if target.CanUint() {
		n, err := typed.Uint64(text)
		target.SetUint(n)
		return err
	}
	n, err := typed.Int(text)
	target.SetInt(int64(n))
	return err
})

// commaList reads a flag's values with or without spaces after the commas. Typed
// without quotes, "--bots greedy, search" reaches us as two arguments.
var commaList = kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
	if ctx.Value.Flag != nil && !ctx.Scan.Peek().IsEOL() {
		token := ctx.Scan.Pop()
		text := fmt.Sprint(token.Value)
		for strings.HasSuffix(text, ",") && ctx.Scan.Peek().IsValue() {
			text += " " + fmt.Sprint(ctx.Scan.Pop().Value)
		}
		if ctx.Value.Tag.Sep == ',' {
			text = spacedComma.ReplaceAllString(text, ",")
		}
		if ctx.Value.Enum != "" {
			text = strings.ToLower(text)
		}
		ctx.Scan.PushTyped(text, token.Type)
	}
	return kong.NewRegistry().RegisterDefaults().ForType(target.Type()).Decode(ctx, target)
})

var spacedComma = regexp.MustCompile(`\s*,\s*`)
