package build

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// A driver turns a function into a program: it reads one JSON value for each argument, lets
// the language's own types convert them, and prints what was returned. Whatever is added to
// the source goes after it or on its first line, so that line numbers stay the user's.

// A Call is the function that a source defines.
type Call struct {
	Name string
	// Nodes has for each argument "tree" or "linked", if it is made of LeetCode's nodes, or else "".
	Nodes []string
}

// onLeetCode goes by the name, since every function on Programmers is called solution.
// LeetCode supplies imports unasked, and Programmers does not.
func (c *Call) onLeetCode() bool { return c.Name != "solution" }

// arguments returns the name and the nodes as Python and JavaScript both write them.
func (c *Call) arguments() string {
	nodes, _ := json.Marshal(append([]string{}, c.Nodes...))
	return fmt.Sprintf("%q, %s", c.Name, nodes)
}

var (
	textAddCall = i18n.Text{
		En: "%s only defines a function, and reads no input. Describe its arguments, and end the description with this line:\n  call: %s",
		Ko: "%s 파일은 함수만 정의하고 입력을 읽지 않습니다. 입력 명세에 인자를 쓰고, 마지막에 이 줄을 추가하세요:\n  call: %s"}
	textNoDriver = i18n.Text{
		En: "%s is in %s, and functions can be checked only in Python, Java, JavaScript, C++ and Kotlin",
		Ko: "%s 파일은 %s 코드인데, 함수는 Python, Java, JavaScript, C++, Kotlin만 검사할 수 있습니다"}
	textNoFunction = i18n.Text{
		En: "%s has no function named %s, which the description calls",
		Ko: "%s 파일에 입력 명세가 호출하는 %s 함수가 없습니다"}
	textDesignClass = i18n.Text{
		En: "%s is a design class (%s), whose methods are called one after another. Only a single function, or one method of Solution, can be checked",
		Ko: "%s 파일은 메서드를 차례로 호출하는 설계 문제의 클래스(%s)입니다. 함수 하나, 또는 Solution의 메서드 하나만 검사할 수 있습니다"}
)

// addDriver makes a program of a function, and refuses a function that nothing calls.
func (b *builder) addDriver(l language) error {
	f, call := b.file, b.opts.Call
	if call == nil {
		if signature := f.OnlyFunction(); signature != "" && !b.opts.Tool {
			return textAddCall.Errorf(f.Name, signature)
		}
		return nil
	}
	design := f.DesignClass()
	switch {
	case l.driver == nil:
		return textNoDriver.Errorf(f.Name, string(f.Language))
	case design != "" && (design == call.Name || !f.Mentions("solution") && !f.Defines("Solution")):
		return textDesignClass.Errorf(f.Name, design)
	case !f.Mentions(call.Name):
		return textNoFunction.Errorf(f.Name, call.Name)
	}
	b.text = l.driver(b)
	return nil
}

// mainGuard matches the test that keeps a script's own trial calls from running when it is imported.
var mainGuard = lazy.Regexp(`(?m)^if\s+__name__\s*==\s*["']__main__["']`)

// pythonDriver relies on sitecustomize.py, which Python imports as it starts, and so once for all warm runs.
func (b *builder) pythonDriver() string {
	text := mainGuard().ReplaceAllString(b.text, "if False")
	return text + "\n__import__('sitecustomize').call(globals(), " + b.opts.Call.arguments() + ")\n"
}

// pythonEnvironment installs that file, if there is a call.
func (b *builder) pythonEnvironment() ([]string, error) {
	if b.opts.Call == nil {
		return environment(), nil
	}
	settings := []string{"PYTHONPATH=" + b.dir}
	if b.opts.Call.onLeetCode() {
		settings = append(settings, "SHARKFUZZ_LEETCODE=1")
	}
	return environment(settings...), b.installRunner("sitecustomize.py")
}

func (b *builder) javaScriptDriver() string {
	name := b.opts.Call.Name
	find := fmt.Sprintf("typeof %s === 'function' ? %[1]s : typeof Solution === 'function' ? Solution : undefined", name)
	_, driver, _ := strings.Cut(runnerSource("call.cjs"), "// The driver.\n")
	return fmt.Sprintf("%s\n;((found) => {\n%s\ncall(found, %s);\n})(%s);\n", b.text, driver, b.opts.Call.arguments(), find)
}

func (b *builder) cppDriver() string {
	before := runnerSource("call.hpp")
	if b.opts.Call.onLeetCode() {
		before = "#include <bits/stdc++.h>\n" + before + "using namespace std;\n"
	}
	before += b.missingNodes(
		"struct TreeNode { int val; TreeNode *left, *right; TreeNode(int v = 0, TreeNode *l = nullptr, TreeNode *r = nullptr) : val(v), left(l), right(r) {} };\n",
		"struct ListNode { int val; ListNode *next; ListNode(int v = 0, ListNode *n = nullptr) : val(v), next(n) {} };\n")
	function := b.opts.Call.Name
	if b.file.Defines("Solution") {
		function = "Solution::" + function
	}
	b.prelude = before + "#define main own_main\n"
	return b.text + "\n#undef main\nsigned main() { return sharkfuzz::call(&" + function + "); }\n"
}

// missingNodes returns the definitions that the source uses and leaves to the judge.
func (b *builder) missingNodes(tree, list string) (definitions string) {
	if b.file.Mentions("TreeNode") && !b.file.Defines("TreeNode") {
		definitions += tree
	}
	if b.file.Mentions("ListNode") && !b.file.Defines("ListNode") {
		definitions += list
	}
	return definitions
}

func (b *builder) javaDriver() string {
	text := b.text
	if b.opts.Call.onLeetCode() {
		at := 0
		if line := packageLine().FindStringIndex(text); line != nil {
			at = line[1]
		}
		text = text[:at] + "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; " + text[at:]
	}
	return text + "\n" + b.missingNodes(
		"class TreeNode { int val; TreeNode left, right; TreeNode() {} TreeNode(int v) { val = v; } TreeNode(int v, TreeNode l, TreeNode r) { val = v; left = l; right = r; } }\n",
		"class ListNode { int val; ListNode next; ListNode() {} ListNode(int v) { val = v; } ListNode(int v, ListNode n) { val = v; next = n; } }\n")
}

var packageLine = lazy.Regexp(`(?m)^\s*package\s+[^\s;]+[ \t]*;?`)

func (b *builder) kotlinDriver() string {
	text := b.text
	if b.opts.Call.onLeetCode() && !packageLine().MatchString(text) {
		text = "import java.util.*; import kotlin.math.*; " + text
	}
	return text + "\n" + b.missingNodes(
		"class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }\n",
		"class ListNode(var `val`: Int) { var next: ListNode? = null }\n")
}

// jvmCallerClass stands among the user's classes, and hands their loader to the driver.
const jvmCallerClass = "sharkfuzz.Caller"

func (b *builder) jvmDriverDir() string { return filepath.Join(b.scratch.Dir, "driver") }

// addJVMCaller puts that class among those that were compiled, and lists them for it.
func (b *builder) addJVMCaller(m *manifest) error {
	classes, err := readClasses(b.path(classesName))
	if err != nil {
		return err
	}
	for _, c := range classes {
		if !strings.Contains(c.name, "$") {
			m.Classes = append(m.Classes, c.name)
		}
	}
	if err := b.buildJVMHelper("Call.java", b.jvmDriverDir()); err != nil {
		return err
	}
	file := filepath.Join("sharkfuzz", "Caller.class")
	data, err := os.ReadFile(filepath.Join(b.jvmDriverDir(), file))
	if err != nil {
		return err
	}
	return store.WriteFile(filepath.Join(b.path(classesName), file), data, 0o600)
}

// installJVMDriver builds the driver without its caller, which must come from the user's class loader.
func (b *builder) installJVMDriver() error {
	if err := b.buildJVMHelper("Call.java", b.jvmDriverDir()); err != nil {
		return err
	}
	return os.Remove(filepath.Join(b.jvmDriverDir(), "sharkfuzz", "Caller.class"))
}
