#!/bin/sh
# Lints and type-checks the code that the Go tools do not see: the runners, the
# page's script, and the solutions that tests and the benchmark use.
# Needs ruff, mypy, npm, javac and g++ on PATH.
set -eu

# The work is done on a copy, so that no tool leaves anything in the tree.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cd "$(dirname "$0")/.."
cp internal/build/runners/* internal/page/page.js "$copy"
cp -R testdata/solutions "$copy"
cd "$copy"

echo "lint: Python" >&2
ruff check --quiet .
mypy --strict --no-error-summary ./*.py

echo "lint: JavaScript" >&2
npm ci --silent --no-audit --no-fund --ignore-scripts
node_modules/.bin/eslint --max-warnings 0 .
node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2022 --module node16 --types node ./*.cjs
node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2022 --lib es2022,dom,dom.iterable --moduleDetection force page.js

echo "lint: Java" >&2
# Newer JDKs warn that release 8 is old; that is the one warning left out.
javac --release 8 -Xlint:all,-options -Werror -d classes ./*.java solutions/*.java

echo "lint: C++" >&2
g++ -std=gnu++17 -Wall -Wextra -Werror -fsyntax-only -x c++ everything.h forkserver.h denied.h call.hpp solutions/*.cpp
