package army_test

import (
	"fmt"
	"log"

	"github.com/kommandant/kommandant/sim/army"
)

func ExampleParse() {
	catalog, err := army.ReadCatalog("../../internal/army/testdata/whac.json")
	if err != nil {
		log.Fatal(err)
	}
	lists, err := army.Parse("[Voss 1] Marshal Edda Voss [+28]\n - Anvil [14]\nShield Wardens (min) [8]", catalog)
	if err != nil {
		log.Fatal(err)
	}
	l := lists[0]
	fmt.Println(l.Army.Name, l.Points, len(l.Army.Models), l.Warnings)
	// Output: Marshal Edda Voss 8 9 []
}
