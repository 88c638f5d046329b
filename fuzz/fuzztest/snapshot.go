package fuzztest

import (
	"reflect"
	"time"
)

// snapshot returns a deep copy of a result. Two functions may return one buffer, and the
// second's answer would otherwise overwrite the first's and then equal it.
func snapshot[T any](result T) T {
	detach(reflect.ValueOf(&result).Elem(), map[any]reflect.Value{})
	return result
}

// detach replaces whatever an addressable value refers to by a copy. copies has the copy of
// each pointer and map so far, so that a cycle stays one.
func detach(v reflect.Value, copies map[any]reflect.Value) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // which may be set even if it is unexported
	switch v.Kind() {
	case reflect.Slice:
		detachSlice(v, copies)
	case reflect.Array:
		for i := range v.Len() {
			detach(v.Index(i), copies)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			detach(v.Field(i), copies)
		}
	case reflect.Interface:
		// An error or a type may be told from others by its address.
		if _, isError := v.Interface().(error); !v.IsNil() && !isError {
			v.Set(detached(v.Elem(), copies))
		}
	case reflect.Pointer, reflect.Map:
		detachReference(v, copies)
	}
}

func detached(v reflect.Value, copies map[any]reflect.Value) reflect.Value {
	own := reflect.New(v.Type()).Elem()
	own.Set(v)
	detach(own, copies)
	return own
}

// An address is a place in memory, with what is taken to be there.
type address struct {
	pointer uintptr
	length  int
	kind    reflect.Type
}

func detachSlice(v reflect.Value, copies map[any]reflect.Value) {
	if v.Len() == 0 {
		return
	}
	at := address{v.Pointer(), v.Len(), v.Type()}
	if own, seen := copies[at]; seen {
		v.Set(own)
		return
	}
	own := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
	reflect.Copy(own, v)
	copies[at] = own
	v.Set(own)
	if isNumber := own.Type().Elem().Kind() <= reflect.Complex128; !isNumber {
		for i := range own.Len() {
			detach(own.Index(i), copies)
		}
	}
}

func detachReference(v reflect.Value, copies map[any]reflect.Value) {
	// The time package compares its locations by address.
	if v.IsNil() || v.Type() == reflect.TypeFor[*time.Location]() {
		return
	}
	at := address{pointer: v.Pointer(), kind: v.Type()}
	own, seen := copies[at]
	switch {
	case seen:
	case v.Kind() == reflect.Map:
		own = reflect.MakeMapWithSize(v.Type(), v.Len())
		copies[at] = own
		for key, value := range v.Seq2() {
			own.SetMapIndex(key, detached(value, copies))
		}
	default:
		own = reflect.New(v.Type().Elem()).Convert(v.Type())
		copies[at] = own
		own.Elem().Set(v.Elem())
		detach(own.Elem(), copies)
	}
	v.Set(own)
}
