#!/bin/sh
# Fuzzes the solvers with go test -fuzz, one target after the other. A finding is
# shrunk into corpus/, and the remaining target still runs.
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
for target in FuzzFireball FuzzTornado; do
	# A pattern that matches nothing would pass.
	go test ./fuzz -list "^$target\$" | grep -qx "$target"
	echo "$target: $executions executions" >&2
	# A count, because -fuzztime with a duration can fail for no reason, or pass over a hang.
	go test ./fuzz -run '^$' -fuzz "^$target\$" -fuzztime "${executions}x" || status=1
done
exit $status
