// Package play is the table screen: the board, the panels round it, and the mouse, keys and
// fingers by which a game is played. It knows no rule: package plan asks the referee for it.
//
// Read [Screen.Frame] first. A frame goes through these files in order:
//
//	catch_up.go  takes in the table's news, and forgets what it knew of the old state
//	layout.go    cuts the window into parts; compact*.go does so for a phone
//	addon.go     lets other packages' panels draw, and take input
//	command*.go  runs the one table of commands behind the keys, the menus and the help
//	pointer.go   hands the pointer to the mode; touch*.go makes a finger look like one
//	mode*.go     is what the player is in the middle of, with a type for each
//	submit.go    warns of a slip, and sends actions to the table
//
// The other files each draw one panel, menu or dialog.
package play
