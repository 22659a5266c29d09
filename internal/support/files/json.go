package files

import "fmt"

// CheckJSON refuses a text whose arrays hold more than limit items in all. Decoding
// takes hundreds of bytes for an item that is written in three.
func CheckJSON(data []byte, limit int) error {
	if len(data) <= limit {
		return nil
	}
	var inArray []bool
	items, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{':
			inArray = append(inArray, false)
		case c == '[':
			inArray, items = append(inArray, true), items+1
		case c == ']' || c == '}':
			inArray = inArray[:max(0, len(inArray)-1)]
		case c == ',' && len(inArray) > 0 && inArray[len(inArray)-1]:
			items++
		}
		if items > limit {
			return fmt.Errorf("it holds more items than the limit of %d", limit)
		}
	}
	return nil
}
