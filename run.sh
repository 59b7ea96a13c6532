#!/usr/bin/env bash
# Installs what is missing, builds, and then opens the window or runs the tests.
set -euo pipefail

readonly usage='Usage: ./run.sh [FILE…]   build, and open the window
       ./run.sh --build   only build, into build/release/bin
       ./run.sh --test    build, and run the tests (needs no display)'
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
readonly root

build() {
    local -r tests=$1
    if [[ $tests == ON ]]; then
        "$root/cmake/install-packages.sh" build test
    else
        "$root/cmake/install-packages.sh" build
    fi
    cmake -S "$root" --preset release -DPW_BUILD_TESTS="$tests" --log-level=WARNING >/dev/null
    cmake --build "$root/build/release" --parallel "$(nproc)"
}

case ${1:-} in
-h | --help)
    echo "$usage"
    ;;
--build)
    build OFF
    ;;
--test)
    build ON
    ctest --test-dir "$root/build/release" --output-on-failure --parallel "$(nproc)"
    ;;
*)
    build OFF
    exec "$root/build/release/bin/puzzle-workbench" "$@"
    ;;
esac
