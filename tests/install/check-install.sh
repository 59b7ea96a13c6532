#!/usr/bin/env bash
# Installs a build into a scratch folder, checks it there, and builds the program of release 1.0.0 against it.
set -euo pipefail
readonly build=$1
prefix=$(mktemp -d)
trap 'rm -r "$prefix"' EXIT
cmake --install "$build" --prefix "$prefix" >/dev/null
here=$(dirname "${BASH_SOURCE[0]}")
"$here/check-tree.sh" "$prefix"

cmake -S "$here/../release/library" -B "$prefix/user" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build "$prefix/user"
"$prefix/user/release-library"
