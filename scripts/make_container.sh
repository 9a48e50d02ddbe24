#!/usr/bin/env bash
# Makes one container image of the Linux archives in dist/, in buildah's store, and prints its name.
# Given a place such as docker://example.org/you, it pushes the image there too.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
archives=(dist/*-linux-*.tar.gz)
release=$(basename "${archives[0]%-linux-*}")
name=${release%-*} version=${release##*-}
image=localhost/$name:$version

buildah manifest rm "$image" &>/dev/null || true
for archive in "${archives[@]}"; do
  tar --extract --file "$archive" --directory "$work"
  folder=$work/$(basename "$archive" .tar.gz)
  # The other format has no health check.
  buildah build --quiet --format docker --platform "linux/${folder##*-}" --manifest "$image" \
    --file "$folder/container/Dockerfile" "$folder" >/dev/null
done
if [ $# -gt 0 ]; then
  for tag in "$version" latest; do
    buildah manifest push --quiet --all --format v2s2 "$image" "$1/$name:$tag"
  done
fi
echo "$image"
