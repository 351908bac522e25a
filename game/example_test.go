package game_test

import (
	"fmt"
	"log"

	"slopelab/game"
)

func Example() {
	files, err := game.Open("../testdata/island")
	if err != nil {
		log.Fatal(err)
	}
	world, warnings, err := files.World(0x67460021)
	if err != nil {
		log.Fatal(err)
	}
	if err := files.Close(); err != nil {
		log.Fatal(err)
	}

	fmt.Println(len(warnings), "warnings")
	for placed := range world.Placements() {
		if placed.Building {
			fmt.Printf("building 0x%08X in cell %v\n", placed.Model.ID, placed.Home)
		}
	}
	// Output:
	// 0 warnings
	// building 0x02002933 in cell 0x67450040
	// building 0x01001CF7 in cell 0x6746000A
	// building 0x010029F1 in cell 0x6746001A
	// building 0x02003A2B in cell 0x6746002A
}
