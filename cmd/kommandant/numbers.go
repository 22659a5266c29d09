package main

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/alecthomas/kong"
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
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("%.40q is not a whole number from 0, of up to 19 digits", text)
		}
		target.SetUint(n)
		return nil
	}
	n, err := strconv.ParseInt(text, 10, 0)
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("%.40s has too many digits", text)
	} else if err != nil {
		return fmt.Errorf("%.40q is not a whole number: write only digits", text)
	}
	target.SetInt(n)
	return nil
})
