#!/usr/bin/env bash
# Checks which packages install-packages.sh finds missing, given a package database and an apt-get of our own.
set -euo pipefail
command -v dpkg-query >/dev/null || exit 77
script=$(dirname "${BASH_SOURCE[0]}")/../../cmake/install-packages.sh
scratch=$(mktemp -d)
native=$(dpkg --print-architecture)
readonly script scratch native foreign=m68k
trap 'rm -r "$scratch"' EXIT

printf '#!/bin/sh\necho "$*" >"%s/asked"\n' "$scratch" >"$scratch/apt-get"
printf '#!/bin/sh\nexec "$@"\n' >"$scratch/sudo"
chmod +x "$scratch/apt-get" "$scratch/sudo"

# Takes "installs" or "skips", and then ARCHITECTURE:STATE for each entry that the database has for the package.
expect() {
    local -r wanted=$1
    local entry done=skips
    shift
    : >"$scratch/asked"
    for entry in "$@"; do
        printf 'Package: libbenchmark-dev\nVersion: 1\nMaintainer: none\nDescription: none\n'
        printf 'Architecture: %s\nStatus: install ok %s\n' "${entry%:*}" "${entry#*:}"
        [[ $entry == all:* ]] || echo 'Multi-Arch: same'
        echo
    done >"$scratch/status"
    DPKG_ADMINDIR=$scratch PATH=$scratch:$PATH "$script" bench 2>/dev/null
    if grep -q '^install .* libbenchmark-dev$' "$scratch/asked"; then
        done=installs
    fi
    if [[ $done != "$wanted" ]]; then
        echo "With the entries \"$*\", the script $done the package." >&2
        exit 1
    fi
}

expect installs
expect skips "$native:installed"
expect skips all:installed
expect skips "$native:installed" "$foreign:installed"
expect skips "$native:installed" "$foreign:config-files"
expect installs "$foreign:installed"
expect installs "$native:config-files" "$foreign:installed"
