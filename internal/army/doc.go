// Package army reads and edits army lists and gives their models stats. Outside
// programs see it through sim/army.
//
// A [List] comes from pasted text or a file, and has names and costs. Stats come
// from the list itself or from a catalog that the user supplies; a model that
// has none gets a marked stand-in. [List.Army] turns a list into what a game
// starts from. [Load] does all of it in one call, and [Sample] needs no files.
package army
