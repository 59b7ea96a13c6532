#!/usr/bin/env bash
# Installs the missing Debian packages of the named groups. Where it cannot, it lists them.
set -euo pipefail

declare -rA groups=(
    [build]='g++ cmake ninja-build pkgconf qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland libgl-dev
             fonts-dejavu-core libcadical-dev libcli11-dev nlohmann-json3-dev libcgif-dev libfmt-dev libicu-dev
             libxml2-dev libtomlplusplus-dev libopencv-imgproc-dev libopencv-dnn-dev qt6-image-formats-plugins
             libqpdf-dev libboost-locale-dev gettext shared-mime-info qt6-translations-l10n fonts-noto-cjk'
    [test]='librapidcheck-dev python3 python3-polib poppler-utils qpdf'
    [web]='chromium'
    [node]='nodejs npm'
    [x11]='xvfb xauth openbox'
    [bench]='libbenchmark-dev'
    [package]='dpkg-dev file help2man'
    [lint]='clang-format-19 clang-tidy-19 python3 flake8 mypy python3-numpy git lintian'
    [fuzz]='clang-19 libclang-rt-19-dev'
    [quick]='ccache mold'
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

# A package has a line for each architecture that it is known for, and a foreign one is of no use to the build.
native=$(dpkg --print-architecture)
readonly native
for package in "${wanted[@]}"; do
    states=$(dpkg-query --show --showformat='${Architecture} ${db:Status-Status}\n' "$package" 2>/dev/null) || true
    if ! grep -qxE "($native|all) installed" <<<"$states"; then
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
