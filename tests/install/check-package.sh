#!/usr/bin/env bash
# Makes the Debian package of a build, unpacks it into a scratch folder, and checks it there.
set -euo pipefail
readonly build=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cpack --config "$build/CPackConfig.cmake" -B "$scratch" >/dev/null
dpkg-deb --field "$scratch"/*.deb Depends | grep -F qt6-qpa-plugins
dpkg-deb --extract "$scratch"/*.deb "$scratch/root"
"$(dirname "${BASH_SOURCE[0]}")/check-tree.sh" "$scratch/root/usr"
