package build

import "embed"

//go:embed runners/*.h runners/*.java runners/*.py runners/*.cjs runners/*.hpp
var runners embed.FS

// runnerSource returns the text of a file in the runners folder.
func runnerSource(name string) string {
	data, err := runners.ReadFile("runners/" + name)
	if err != nil {
		panic(err) // names are constants
	}
	return string(data)
}
