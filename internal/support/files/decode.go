package files

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var cleaner = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n",
	"\u00a0", " ", "\u202f", " ", "\ufeff", "", "\u200b", "", "\x1a", "",
)

// colourCode is what text copied from a terminal brings along.
var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// Decode turns UTF-8, UTF-16 or Windows-1252 into composed UTF-8, with plain
// line ends and spaces and no byte order mark.
func Decode(data []byte) (string, error) {
	data = ToUTF8(data)
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("it is not a text file: save it as plain text")
	}
	if bytes.IndexByte(data, '\x1b') >= 0 {
		data = colourCode.ReplaceAll(data, nil)
	}
	return norm.NFC.String(cleaner.Replace(string(data))), nil
}

// Clean is [Decode] for a text of up to [MaxSize] that may not have been through it.
func Clean(text string) (string, error) {
	if err := CheckSize(len(text), MaxSize); err != nil {
		return "", err
	}
	return Decode([]byte(text))
}

// Head decodes enough of a file to tell its format, or returns "" if it is no text.
func Head(data []byte) string {
	end := min(len(data), HeadSize)
	for end < len(data) && end > HeadSize-utf8.UTFMax && !utf8.RuneStart(data[end]) {
		end--
	}
	text, _ := Decode(data[:end])
	return text
}

// HeadSize is how far into a file its format must show.
const HeadSize = 256 << 10

// ToUTF8 is the part of [Decode] that changes no character.
func ToUTF8(data []byte) []byte {
	if e := encodingOf(data); e != nil {
		data, _ = e.NewDecoder().Bytes(data) // These decoders replace what they cannot read.
	}
	return data
}

// encodingOf returns nil for UTF-8. The libraries that detect an encoding would misread
// some files: unicode.BOMOverride needs a byte order mark, and charset.DetermineEncoding
// reads only 1 KB, so it takes UTF-8 with a later first accent for Windows-1252.
// Neither knows UTF-16 without a mark, which shows by a zero in every other byte.
func encodingOf(data []byte) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 256)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || zeros[1] > len(head)/4 && zeros[0] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || zeros[0] > len(head)/4 && zeros[1] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	default:
		return nil
	}
}
