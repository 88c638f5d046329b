package proc

// A Confinement would start processes that can write only in one folder. There is none on Windows.
type Confinement struct{}

// Confine returns nil, since this system cannot confine.
func Confine(string) *Confinement { return nil }

// Close does nothing here.
func (*Confinement) Close() {}
