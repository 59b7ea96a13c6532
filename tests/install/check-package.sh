#!/usr/bin/env bash
# Makes the Debian package of a build, unpacks it into a scratch folder, and checks it there and with lintian.
set -euo pipefail
readonly build=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cpack --config "$build/CPackConfig.cmake" -B "$scratch" >/dev/null
dpkg-deb --field "$scratch"/*.deb Depends | grep -F qt6-qpa-plugins
dpkg-deb --field "$scratch"/*.deb Recommends | grep -F qt6-wayland
lintian --fail-on error,warning --tag-display-limit 0 "$scratch"/*.deb
dpkg-deb --extract "$scratch"/*.deb "$scratch/root"
zgrep -qF '\-\-any' "$scratch/root/usr/share/man/man1/puzzle-cli-solve.1.gz"
zgrep -qF '\-\-export' "$scratch/root/usr/share/man/man1/puzzle-workbench.1.gz"
grep -qF 'Armin Biere' "$scratch/root/usr/share/doc/puzzle-workbench/copyright"
"$(dirname "${BASH_SOURCE[0]}")/check-tree.sh" "$scratch/root/usr"
