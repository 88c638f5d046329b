#!/bin/sh
# Fuzzes every problem's solvers with go test -fuzz, one target after the other. A
# finding is shrunk into corpus/, and the remaining targets still run.
#
# usage: scripts/campaign.sh [EXECUTIONS]    (for each target; default 2000000)
set -eu

executions=${1:-2000000}
case $executions in
*[!0-9]* | 0*)
	echo "usage: $0 [EXECUTIONS]" >&2
	exit 2
	;;
esac
cd "$(dirname "$0")/.."

status=0
targets=$(go test ./fuzz -list '^Fuzz' | grep '^Fuzz')
for target in $targets; do
	echo "$target: $executions executions" >&2
	# A count, so that a busy machine does as much as a quiet one.
	go test ./fuzz -run '^$' -fuzz "^$target\$" -fuzztime "${executions}x" || status=1
done
exit $status
