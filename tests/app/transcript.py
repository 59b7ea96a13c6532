#!/usr/bin/env python3
"""Runs the commands of transcript.txt, whose opening lines explain it, and compares what they print.

Usage: transcript.py PUZZLE-CLI [--record]
With --record it rewrites the outputs instead. Read the difference: scripts depend on these.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

HERE: Path = Path(__file__).resolve().parent
TRANSCRIPT: Path = HERE / "transcript.txt"


@dataclass
class Case:
    heading: list[str]  # The comments and blank lines above it.
    command: str
    varying: list[str] = field(default_factory=list)
    output: list[str] = field(default_factory=list)


def parse(text: str) -> list[Case]:
    cases: list[Case] = []
    heading: list[str] = []
    for line in text.splitlines():
        if line.startswith("$ "):
            cases.append(Case(heading, line[2:]))
            heading = []
        elif line.startswith("~ "):
            cases[-1].varying = line[2:].split()
        elif line.startswith((">", "?")):
            cases[-1].output.append(line)
        else:
            heading.append(line)
    return cases


def run(command: str, folder: Path) -> list[str]:
    environment: dict[str, str] = {**os.environ, "PATH": f"{folder}:{os.environ['PATH']}", "LC_ALL": "C"}
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, env=environment,
                          stdin=subprocess.DEVNULL, capture_output=True)
    *lines, unended = done.stdout.decode().split("\n")
    output: list[str] = [f"> {line}" if line else ">" for line in lines]
    if unended:
        output.append(f"> {unended} (no line end)")
    if done.returncode != 0:
        output.append(f"? {done.returncode}" + (" with a message" if done.returncode == 2 and done.stderr else ""))
    return output


def same_type(old: Any, new: Any) -> bool:
    if isinstance(old, list):
        return isinstance(new, list) and bool(old) == bool(new) and all(
            any(same_type(model, item) for model in old) for item in new)
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and same_type(old[key], new[key]) for key in old)
    return type(old) is type(new) or {type(old), type(new)} == {int, float}


def keeps(old: Any, new: Any, varying: list[str]) -> bool:
    """Whether `new` says all that `old` does. Objects may have gained fields."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(
            key in new and (same_type(value, new[key]) if key in varying else keeps(value, new[key], varying))
            for key, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(keeps(a, b, varying) for a, b in zip(old, new))
    return same_type(old, new) and bool(old == new)


def agrees(case: Case, output: list[str]) -> bool:
    def value_of(text: str) -> Any:
        try:
            return json.loads(text)
        except ValueError:
            return text

    def values(lines: list[str]) -> list[Any]:
        whole: Any = value_of("\n".join(re.sub("^>", "", line) for line in lines))
        return [whole] if isinstance(whole, dict) else [value_of(l[2:]) if l.startswith("> {") else l for l in lines]

    one_a_line: bool = "--json" in case.command
    return (not one_a_line or len(output) == len(case.output)) and keeps(values(case.output), values(output), case.varying)


def main(program: str, *flags: str) -> int:
    cases: list[Case] = parse(TRANSCRIPT.read_text())
    with tempfile.TemporaryDirectory() as scratch:
        folder: Path = Path(shutil.copytree(HERE / "puzzles", Path(scratch) / "puzzles"))
        (folder / "puzzle-cli").symlink_to(Path(program).resolve())
        outputs: list[list[str]] = [run(case.command, folder) for case in cases]

    if "--record" in flags:
        lines: list[str] = []
        for case, output in zip(cases, outputs):
            lines += [*case.heading, f"$ {case.command}", *([f"~ {' '.join(case.varying)}"] if case.varying else []), *output]
        TRANSCRIPT.write_text("\n".join(lines) + "\n")
        return 0

    changed: list[tuple[Case, list[str]]] = [pair for pair in zip(cases, outputs) if not agrees(*pair)]
    for case, output in changed:
        print(f"$ {case.command}", "The transcript has:", *case.output, "This version prints:", *output, "", sep="\n")
    print(f"{len(cases) - len(changed)} of {len(cases)} commands behave as released.")
    return 1 if changed or not cases else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
