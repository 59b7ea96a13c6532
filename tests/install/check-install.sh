#!/usr/bin/env bash
# Installs a build into a scratch folder, and checks it there.
set -euo pipefail
readonly build=$1
prefix=$(mktemp -d)
trap 'rm -r "$prefix"' EXIT
cmake --install "$build" --prefix "$prefix" >/dev/null
here=$(dirname "${BASH_SOURCE[0]}")
"$here/check-tree.sh" "$prefix"

