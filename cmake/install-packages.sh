#!/usr/bin/env bash
# Installs the missing Debian packages of the named groups. Where it cannot, it lists them.
set -euo pipefail

declare -rA groups=(
    [build]='g++ cmake ninja-build pkgconf qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core
             libcadical-dev libcli11-dev nlohmann-json3-dev libcgif-dev libutfcpp-dev'
    [test]='librapidcheck-dev'
    [bench]='libbenchmark-dev'
    [package]='dpkg-dev file'
    [lint]='clang-format-19 clang-tidy-19 python3 git'
    [fuzz]='clang-19 libclang-rt-19-dev'
)

declare -a wanted=() missing=()
for group in "$@"; do
    for package in ${groups[$group]}; do
        wanted+=("$package")
    done
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. You need your system's versions of: ${wanted[*]}" >&2
    exit 0
fi

for package in "${wanted[@]}"; do
    if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
        missing+=("$package")
    fi
done
((${#missing[@]} > 0)) || exit 0

declare -a as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "These packages are missing. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo)
fi
echo "Installing: ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq </dev/null >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
