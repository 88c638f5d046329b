#!/usr/bin/env bash
# Checks the two promises against each release: a program written against it keeps
# working, and the cases that it saved still open. It needs the git history.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD

mapfile -t releases <scripts/releases.txt
export LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go build -o "$work/new" ./cmd/sharkfuzz

# finds COMMAND... runs a command that exits 1 on a counterexample.
finds() { "$@" || [ $? = 1 ]; }

# names BINARY COMMAND... prints, one a line, the names that scripts rely on: each
# command's flags, the faults and families, and the JSON fields of each kind of result.
names() {
	local binary=$1 command
	for command in "${@:2}"; do
		"$binary" help "$command" | sed -nE "s/^ +(-[a-z], )?(--[a-z-]+).*/$command \\2/p"
	done
	for command in "fuzz --fault" "gen --family"; do
		# shellcheck disable=SC2086 # the command and its flag are two words
		"$binary" __complete $command '' 2>/dev/null | sed "s/^/$command /"
	done
	{
		finds "$binary" check "$root/examples/odd-group/main.go" --seed 1 --json
		finds "$binary" fuzz fireball --fault parity-sum --seed 1 --json
		finds "$binary" fuzz tornado --fault alpha-55 --seed 1 --json
		"$binary" check "$root/testdata/solutions/tornado.cpp" --family tiny --cases 5 --json
		echo 'int main() {' >broken.c
		"$binary" check broken.c --problem tornado --json || [ $? = 2 ]
	} | python3 -c '
import json, sys
def fields(value: object, path: str) -> None:
    print(path, "float" if type(value) is int else type(value).__name__)  # JSON writes 1.0 as 1
    if isinstance(value, dict):
        for name, inner in value.items():
            fields(inner, f"{path}.{name}")
    elif isinstance(value, list):
        for inner in value:
            fields(inner, f"{path}[]")
for number, line in enumerate(sys.stdin):
    fields(json.loads(line), f"result {number}")'
}

for release in "${releases[@]}"; do
	old=$work/$release
	mkdir -p "$old/source" "$old/then" "$old/now"
	git archive "$release" | tar -x -C "$old/source"
	(cd "$old/source" && go build -o "$old/sharkfuzz" ./cmd/sharkfuzz)

	# Its own examples, as a user's module, against the checkout.
	cp -R "$old/source/examples" "$old/examples"
	(cd "$old/examples" && go mod init example.com/old 2>/dev/null && go work init . "$root" && go test ./... -skip Mistake >/dev/null)

	mapfile -t commands < <("$old/sharkfuzz" __complete '' 2>/dev/null | cut -s -f 1)
	(cd "$old/then" && names "$old/sharkfuzz" "${commands[@]}" | sort -u >"$old/then.txt")
	(cd "$old/now" && names "$work/new" "${commands[@]}" | sort -u >"$old/now.txt")
	# A known fault leaves no next step, so the type of a step is held by the compile error.
	lost=$(comm -23 "$old/then.txt" "$old/now.txt" | sed '/^result 0\.next\[\] /d')
	[ -z "$lost" ] || { printf 'Names of %s are lost:\n%s\n' "$release" "$lost"; exit 1; }

	# What the release saved above, a test set that it wrote, and the corpus that it shipped.
	"$old/sharkfuzz" gen tornado --count 10 --seed 1 --out "$old/then/counterexamples/20057" >/dev/null
	"$work/new" replay "$old/then/counterexamples"
	"$work/new" replay "$old/source/corpus"
	# Its descriptions open, and a case that it saved for someone's own problem is still found.
	for description in "$old"/source/*/spec/shipped/*.spec; do
		[ ! -e "$description" ] || "$work/new" gen --spec "$description" --seed 1 >/dev/null
	done
	if [ -d "$old/source/examples/meetings" ]; then
		cd "$old/source/examples/meetings"
		finds "$old/sharkfuzz" check mine.py --against accepted.cpp --spec input.spec --seed 1 >/dev/null 2>&1
		echo '// edited since' >>accepted.cpp
		"$work/new" replay counterexamples --against accepted.cpp --spec input.spec
		cd "$root"
	fi
	echo "$release: $(wc -l <"$old/then.txt") names kept, its examples build, and its cases replay"
done

# The Go names that the manual shows work in the latest release, and still do.
for module in "$work/${releases[-1]}/source" "$root"; do
	user=$(mktemp -d "$work/user.XXXXXX")
	cp scripts/testdata/documented/* "$user"
	(cd "$user" && go mod init example.com/user 2>/dev/null && go work init . "$module" && go test .)
done
