// Package typed reads numbers and lists as people type them, and as the program
// prints them: 15,5 and 15″, −2, 10,000.
package typed

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// signs are what word processors, and our own windows, write for a minus.
var signs = strings.NewReplacer("−", "-", "–", "-")

var (
	thousands    = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:[,_'’ \x{a0}\x{202f}]\d{3})+$`)
	dottedGroups = regexp.MustCompile(`^[1-9]\d{0,2}(?:\.\d{3})+$`)
	notDigit     = regexp.MustCompile(`[^\d+-]`)
	decimalComma = regexp.MustCompile(`^[+-]?\d+,\d+$`)
	inchUnit     = regexp.MustCompile(`(?i)(\d)\s*(?:″|"|”|''|in\.?|inch|inches)$`)
	degreeUnit   = regexp.MustCompile(`(?i)(\d)\s*(?:°|º|deg|degrees)$`)
)

func plain(text string) string { return signs.Replace(strings.TrimSpace(text)) }

// digits returns a whole number without the marks between its thousands.
func digits(text string) string {
	text = plain(text)
	if thousands.MatchString(text) {
		return notDigit.ReplaceAllString(text, "")
	}
	return text
}

// Int reads a whole number.
func Int(text string) (int, error) {
	n, err := strconv.Atoi(digits(text))
	if err != nil {
		return 0, notWhole(text, err)
	}
	return n, nil
}

// Uint64 reads a whole number from 0.
func Uint64(text string) (uint64, error) {
	n, err := strconv.ParseUint(digits(text), 10, 64)
	if err != nil && strings.HasPrefix(plain(text), "-") {
		return 0, fmt.Errorf("%.40q is not a whole number from 0", text)
	}
	if err != nil {
		return 0, notWhole(text, err)
	}
	return n, nil
}

func notWhole(text string, cause error) error {
	switch {
	case errors.Is(cause, strconv.ErrRange):
		return fmt.Errorf("%.40s has too many digits", text)
	case dottedGroups.MatchString(text):
		return fmt.Errorf("%.40q can be read in two ways: for thousands, write %.40s", text, strings.ReplaceAll(text, ".", ""))
	default:
		return fmt.Errorf("%.40q is not a whole number", text)
	}
}

// Decimal reads a number with a decimal point or comma. It is for measures and
// shares, which never run into thousands, so that 1,250 is one and a quarter.
func Decimal(text string) (x float64, ok bool) {
	text = plain(text)
	if decimalComma.MatchString(text) {
		text = strings.Replace(text, ",", ".", 1)
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil
}

// Inches is [Decimal] for a length, with or without its unit.
func Inches(text string) (x float64, ok bool) {
	return Decimal(inchUnit.ReplaceAllString(plain(text), "$1"))
}

// Degrees is [Decimal] for an angle, with or without its unit.
func Degrees(text string) (x float64, ok bool) {
	return Decimal(degreeUnit.ReplaceAllString(plain(text), "$1"))
}

// StartsNumber reports whether a word is meant as a number.
func StartsNumber(word string) bool {
	word = plain(word)
	return word != "" && strings.ContainsAny(word[:1], "0123456789+-.")
}

// HasDecimalComma reports whether a word is digits on both sides of one comma.
func HasDecimalComma(word string) bool { return decimalComma.MatchString(plain(word)) }

var (
	tightComma  = regexp.MustCompile(`\d,\d`)
	spacedComma = regexp.MustCompile(`,\s`)
	spacedDigit = regexp.MustCompile(`([\d″"])\s+([\d−-])`)
)

// List splits values that stand between commas. Semicolons separate them too, and
// so do spaces between numbers; a comma is then free to be a decimal comma.
func List(text string) ([]string, error) {
	separator := ","
	switch {
	case strings.Contains(text, ";"):
		separator = ";"
		text = spacedComma.ReplaceAllString(text, ";")
	case tightComma.MatchString(text) && spacedComma.MatchString(text):
		return nil, fmt.Errorf("%.40q can be read in two ways: write decimals with a point, as in 2.5, 3", text)
	case spacedDigit.MatchString(text) && !spacedComma.MatchString(text):
		separator = ";"
		// Twice, as one digit can end a match and be needed to start the next.
		text = spacedDigit.ReplaceAllString(spacedDigit.ReplaceAllString(text, "$1;$2"), "$1;$2")
	}
	var values []string
	for value := range strings.SplitSeq(text, separator) {
		value = strings.TrimSpace(value)
		if value != "" {
			values = append(values, value)
		}
	}
	return values, nil
}
