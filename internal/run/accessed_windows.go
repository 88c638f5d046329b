package run

// accessTime returns 0: Windows may record a read as much as an hour late.
func (s stream) accessTime() int64 { return 0 }
