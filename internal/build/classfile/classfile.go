// Package classfile reads as much of a JVM class file as it takes to find main
// and to see what the class uses, and edits its constant pool.
//
// The format is chapter 4 of The Java Virtual Machine Specification.
package classfile

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

const (
	magic      = 0xcafebabe
	poolOffset = 8 // of the count of constants

	tagUTF8            = 1
	tagLong            = 5
	tagDouble          = 6
	tagClass           = 7
	tagField           = 9
	tagInterfaceMethod = 11

	publicStatic = 0x0009
)

// constantSizes has the size that follows each tag but tagUTF8.
var constantSizes = [...]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

var errMalformed = errors.New("malformed class file")

// A Class is a parsed class file.
type Class struct {
	// HasMain reports a method named main; ClassicMain, that it is public
	// static void main(String[]), which every JVM can start.
	HasMain, ClassicMain bool

	data    []byte
	pool    []constant // by index
	poolEnd int
}

type constant struct {
	tag    byte
	offset int // of body in the file
	body   []byte
}

// Parse parses a class file, which it keeps.
func Parse(data []byte) (*Class, error) {
	r := &reader{data: data}
	c := &Class{data: data}
	if r.number(4) != magic {
		return nil, errMalformed
	}
	r.take(4) // version
	c.readPool(r)
	r.take(6)                    // flags, this class, superclass
	r.take(2 * int(r.number(2))) // interfaces
	c.readMembers(r)             // fields
	c.HasMain, c.ClassicMain = c.readMembers(r)
	if r.failed {
		return nil, errMalformed
	}
	return c, nil
}

func (c *Class) readPool(r *reader) {
	c.pool = make([]constant, r.number(2))
	for i := 1; i < len(c.pool) && !r.failed; i++ {
		tag, size := byte(r.number(1)), 0
		switch {
		case tag == tagUTF8:
			size = int(r.number(2))
		case int(tag) < len(constantSizes) && constantSizes[tag] > 0:
			size = constantSizes[tag]
		default:
			r.failed = true
		}
		offset := r.offset
		c.pool[i] = constant{tag, offset, r.take(size)}
		if tag == tagLong || tag == tagDouble {
			i++ // these take two indexes
		}
	}
	c.poolEnd = r.offset
}

func (c *Class) readMembers(r *reader) (hasMain, classic bool) {
	for range r.number(2) {
		flags, name, descriptor := r.number(2), c.at(r.number(2)), c.at(r.number(2))
		if string(name.body) == "main" {
			hasMain = true
			classic = classic || flags&publicStatic == publicStatic && string(descriptor.body) == "([Ljava/lang/String;)V"
		}
		for range r.number(2) { // attributes
			r.take(2)
			r.take(int(r.number(4)))
		}
	}
	return hasMain, classic
}

func (c *Class) at(index uint32) constant {
	if int(index) >= len(c.pool) {
		return constant{}
	}
	return c.pool[index]
}

// follow returns the constant that k's nth index refers to.
func (c *Class) follow(k constant, nth int) constant {
	r := reader{data: k.body}
	r.take(2 * nth)
	return c.at(r.number(2))
}

// member gives "java/lang/System.exit" for a reference to a field or method,
// and "" for any other constant.
func (c *Class) member(k constant) string {
	if k.tag < tagField || k.tag > tagInterfaceMethod {
		return ""
	}
	owner, name := c.follow(c.follow(k, 0), 0), c.follow(c.follow(k, 1), 0)
	return string(owner.body) + "." + string(name.body)
}

// Uses lists the fields and methods that the class refers to, each like
// "java/lang/System.exit".
func (c *Class) Uses() []string {
	var members []string
	for _, k := range c.pool {
		if m := c.member(k); m != "" {
			members = append(members, m)
		}
	}
	return members
}

// Retarget returns a copy of the class file in which references to the given
// static members refer to those of the same names in the class owner.
func (c *Class) Retarget(members []string, owner string) ([]byte, error) {
	nameIndex := len(c.pool)
	if nameIndex+2 > math.MaxUint16 {
		return nil, errors.New("constant pool is full")
	}
	out := slices.Clone(c.data[:c.poolEnd])
	binary.BigEndian.PutUint16(out[poolOffset:], uint16(nameIndex+2))
	for _, k := range c.pool {
		if slices.Contains(members, c.member(k)) {
			binary.BigEndian.PutUint16(out[k.offset:], uint16(nameIndex+1))
		}
	}
	out = append(binary.BigEndian.AppendUint16(append(out, tagUTF8), uint16(len(owner))), owner...)
	out = binary.BigEndian.AppendUint16(append(out, tagClass), uint16(nameIndex))
	return append(out, c.data[c.poolEnd:]...), nil
}

// A reader yields nothing once it has run past the end.
type reader struct {
	data   []byte
	offset int
	failed bool
}

func (r *reader) take(n int) []byte {
	r.failed = r.failed || n < 0 || n > len(r.data)-r.offset
	if r.failed {
		return nil
	}
	r.offset += n
	return r.data[r.offset-n : r.offset]
}

func (r *reader) number(size int) (n uint32) {
	for _, b := range r.take(size) {
		n = n<<8 | uint32(b)
	}
	return n
}
