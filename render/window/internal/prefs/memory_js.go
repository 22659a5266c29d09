package prefs

import (
	"encoding/json"
	"fmt"
	"path"
	"syscall/js"
)

// Recall reads into v what the browser has kept under some names, and reports whether it could.
func Recall(v any, names ...string) bool {
	text, err := callStorage("getItem", storageKey(names))
	return err == nil && text.Truthy() && json.Unmarshal([]byte(text.String()), v) == nil
}

// Remember keeps v for [Recall].
func Remember(v any, names ...string) error {
	data, err := json.Marshal(v)
	if err == nil {
		_, err = callStorage("setItem", storageKey(names), string(data))
	}
	return err
}

func storageKey(names []string) string { return "kommandant/" + path.Join(names...) }

// callStorage returns as an error what a browser throws if its storage is full or turned off.
func callStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser keeps nothing for this page: %v", thrown)
		}
	}()
	// Even to fetch the storage can throw, and only a call turns that into a panic.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}
