package proc

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	// KnowsRunnable reports whether Usage can tell sleep from waiting for a core.
	KnowsRunnable = false
	// SampleInterval is how often Usage is cheap enough to call.
	SampleInterval = 30 * time.Millisecond
)

var getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// jobAccounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type jobAccounting struct {
	userTime, kernelTime int64 // in units of 100 ns
	_                    [2]int64
	_                    [2]uint32
	activeProcesses      uint32
	_                    uint32
}

func (a jobAccounting) cpu() time.Duration { return time.Duration(a.userTime+a.kernelTime) * 100 }

// jobProcesses is JOBOBJECT_BASIC_PROCESS_ID_LIST.
type jobProcesses struct {
	_     uint32
	count uint32
	ids   [256]uintptr
}

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	_          [2]uint32
	_          uintptr
	workingSet uintptr
	_          [6]uintptr
}

// OwnCPU returns the CPU time of the first process. The runners here start no other, so the job's will do.
func (t *Tree) OwnCPU() (time.Duration, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.accounting().cpu(), t.job != 0
}

// Usage samples the tree. It adds up working sets, because the job's own
// figure counts memory that was never touched.
func (t *Tree) Usage() Usage {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.job == 0 {
		return Usage{}
	}
	u := Usage{CPU: t.accounting().cpu()}
	list := queryJob[jobProcesses](t.job, windows.JobObjectBasicProcessIdList)
	for _, id := range list.ids[:min(int(list.count), len(list.ids))] {
		u.Resident += workingSet(uint32(id))
	}
	return u
}

func (t *Tree) accounting() jobAccounting {
	return *queryJob[jobAccounting](t.job, windows.JobObjectBasicAccountingInformation)
}

var queryInformationJobObject = windows.NewLazySystemDLL("kernel32.dll").NewProc("QueryInformationJobObject")

// queryJob leaves zero what the system does not fill in.
func queryJob[T any](job windows.Handle, class uintptr) *T {
	info := new(T)
	_, _, _ = queryInformationJobObject.Call(uintptr(job), class, uintptr(unsafe.Pointer(info)), unsafe.Sizeof(*info), 0)
	return info
}

func workingSet(pid uint32) int64 {
	handle, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, pid)
	if err != nil {
		return 0
	}
	defer windows.CloseHandle(handle)
	var counters memoryCounters
	_, _, _ = getProcessMemoryInfo.Call(uintptr(handle), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.workingSet)
}
