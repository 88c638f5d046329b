#!/bin/sh
# Builds an archive for each system into $DIST (default dist/), with their
# checksums in SHA256SUMS. Needs tar, zip, and sha256sum or shasum.
#
# usage: scripts/release.sh VERSION [OS/ARCH...]
set -eu

version=${1:-}
case $version in
'' | *[!0-9A-Za-z.+-]*)
	echo "usage: $0 VERSION [OS/ARCH...]" >&2
	exit 2
	;;
esac
shift
[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
cd "$(dirname "$0")/.."

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/archives"
for target; do
	os=${target%/*} arch=${target#*/}
	name=sharkfuzz-$version-$os-$arch
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/sharkfuzz
	cp -R README.md docs "$stage/$name/"
	if [ "$os" = windows ]; then
		(cd "$stage" && zip -qr "archives/$name.zip" "$name")
	else
		tar -C "$stage" -czf "$stage/archives/$name.tar.gz" "$name"
	fi
done

checksum() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }
(cd "$stage/archives" && checksum sharkfuzz-* >SHA256SUMS)
dist=${DIST:-dist}
mkdir -p "$dist"
cp "$stage"/archives/* "$dist"
cat "$dist/SHA256SUMS"
