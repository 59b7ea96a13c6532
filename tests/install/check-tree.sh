#!/usr/bin/env bash
# Checks an installed tree: both programs work on the installed examples, and a program builds against the library.
set -euo pipefail
readonly prefix=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

for file in applications/puzzle-workbench.desktop icons/hicolor/scalable/apps/puzzle-workbench.svg \
    mime/packages/puzzle-workbench.xml; do
    test -s "$prefix/share/$file"
done
grep -q '^Comment\[ja\]=' "$prefix/share/applications/puzzle-workbench.desktop"
grep -q 'xml:lang="ko"' "$prefix/share/mime/packages/puzzle-workbench.xml"

cmake -S "$prefix/share/doc/puzzle-workbench/docs/example" -B example -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build example >/dev/null

# Every header that the manual shows must be there, and stand on the installed ones alone.
grep -oE 'core/[a-z_/]+\.h' "$prefix/share/doc/puzzle-workbench/docs/installing.md" | sed 's/.*/#include <&>/' |
    c++ -std=c++20 -I"$prefix/include/puzzle-workbench" -fsyntax-only -x c++ -

declare -rA expected=([chess]='N: C4 -> A3' [maze]='(2,3) (3,3)' [cascade]='12')
for game in "${!expected[@]}"; do
    puzzles=$prefix/share/puzzle-workbench/examples/$game.puzzle
    "$prefix/bin/puzzle-cli" solve "$puzzles" >answer
    grep -qF "${expected[$game]}" answer
    example/solve-example <"$puzzles" | cmp - answer
    "$prefix/bin/puzzle-workbench" "$puzzles" --export "$game.png" --step 1
    test -s "$game.png"
done
echo "The tree at $prefix works."
