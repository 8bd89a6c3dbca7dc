package handover

import (
	"os"
	"os/signal"
	"unsafe"

	"golang.org/x/sys/windows"
)

// become returns only if the program cannot be started. Windows cannot
// replace a process, so this one waits for the other, and the two end together.
func become(path string) error {
	job, err := newJob()
	if err != nil {
		return err
	}
	child, err := os.StartProcess(path, os.Args, &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
	if err != nil {
		return err
	}
	// The console tells both of a Ctrl-C, and the child has games to save.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	// Outside the job it still does its work, and only outlives a parent that is killed.
	_ = child.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	state, _ := child.Wait() // without a state, the exit code is -1
	os.Exit(state.ExitCode())
	return nil
}

// newJob returns a job whose members end with this process, though what they start does not.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return job, err
}
