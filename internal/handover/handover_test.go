package handover

import (
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/cpuid/v2"
)

var qemu = flag.String("qemu", "", "the path of qemu-x86_64, to try other processors with")

// Under these names the test's own program acts as the two builds. Windows needs the extension.
const plain, faster = "plain.exe", "faster.exe"

const exitStatus = 7

func TestMain(m *testing.M) {
	self, _ := os.Executable()
	name := filepath.Base(self)
	switch name {
	case plain:
		if err := To(faster); err != nil {
			fmt.Println(err)
		}
	case faster:
	default:
		os.Exit(m.Run())
	}
	input, _ := io.ReadAll(os.Stdin)
	fmt.Printf("%s %q %s", name, os.Args[1:], input)
	os.Exit(exitStatus)
}

// install puts copies of this program in a new folder, and returns the path of the plain one.
func install(t *testing.T, names ...string) string {
	t.Helper()
	program, err := os.ReadFile(os.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), program, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, plain)
}

// answers checks which build answers a command, and returns what was printed before that.
func answers(t *testing.T, build string, command ...string) (before string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], append(command[1:], "two words", `"`)...)
	cmd.Stdin = strings.NewReader("input")
	out, err := cmd.Output()
	before, ok := strings.CutSuffix(string(out), build+` ["two words" "\""] input`)
	if !ok || cmd.ProcessState.ExitCode() != exitStatus {
		t.Errorf("%q printed %q and ended with %v; want the answer of %s", command, out, err, build)
	}
	return before
}

func needCurrentProcessor(t *testing.T) {
	t.Helper()
	if cpuid.CPU.X64Level() < level {
		t.Skip("this processor cannot run the faster build")
	}
}

func TestTheFasterBuildTakesOver(t *testing.T) {
	needCurrentProcessor(t)
	program := install(t, plain, faster)
	answers(t, faster, program)
	if runtime.GOOS == "windows" {
		return // where links need a privilege
	}
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(program, link); err != nil {
		t.Fatal(err)
	}
	answers(t, faster, link)
}

func TestThePlainBuildWorksAlone(t *testing.T) {
	if complaint := answers(t, plain, install(t, plain)); complaint != "" {
		t.Errorf("it says %q", complaint)
	}
}

func TestADamagedBuildIsNamed(t *testing.T) {
	needCurrentProcessor(t)
	program := install(t, plain)
	if err := os.WriteFile(filepath.Join(filepath.Dir(program), faster), []byte("cut short"), 0o755); err != nil {
		t.Fatal(err)
	}
	if complaint := answers(t, plain, program); !strings.Contains(complaint, faster+" cannot be started") {
		t.Errorf("it says %q", complaint)
	}
}

func TestOnlyProcessorsThatCanRunTheFasterBuildGetIt(t *testing.T) {
	if *qemu == "" {
		t.Skip("make test-emulated runs this")
	}
	program := install(t, plain, faster)
	// AVX2 came with Haswell. A virtual machine may hide any one feature.
	for processor, build := range map[string]string{
		"Opteron_G1": plain, "core2duo": plain, "IvyBridge": plain, "Haswell,-movbe": plain, "Haswell": faster,
	} {
		answers(t, build, *qemu, "-cpu", processor, program)
	}
}
