#!/usr/bin/python3
"""Keeps the catalogues in step with the messages in the sources.

Usage: po/catalogues.py update      adds new messages to each catalogue, and drops those that are gone
       po/catalogues.py check       fails on a message that is missing, or whose arguments or mnemonic differ
       po/catalogues.py pseudo OUT  compiles a pseudo-language for the tests
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import polib  # type: ignore[import]

HERE: Path = Path(__file__).resolve().parent
ROOT: Path = HERE.parent
CATALOGUES: list[Path] = [HERE / f"{code}.po" for code in (HERE / "LINGUAS").read_text().split()]
KEYWORDS: list[str] = ["msg", "msgPlural:1,2", "msgIn:1c,2", "translatable", "tr:1,1t", "tr:1,2c,2t", "tr:1,1,3t",
                       "QT_TR_N_NOOP:1,1"]
LESSON_MARK: str = "Lesson: "


def sources(*patterns: str) -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for pattern in patterns for path in ROOT.glob(pattern))


def example_texts(path: str) -> list[str]:
    """Leaves out names such as "Chess 2", which are dropped, and names in capitals, which a contest fixes."""
    texts: list[str] = []
    for puzzle in json.loads((ROOT / path).read_text())["puzzles"]:
        name: str = puzzle.get("name", "")
        texts += [name if not name[-1:].isdigit() and not name.isupper() else "", puzzle.get("chapter", ""),
                  puzzle.get("notes", "").removeprefix(LESSON_MARK)]
    return [text for text in texts if text]


def extract(folder: str) -> Path:
    template = Path(folder) / "messages.pot"
    template.touch()

    def add(files: list[str], *options: str, text: str | None = None) -> None:
        subprocess.run(["xgettext", "--join-existing", "--from-code=UTF-8", "--add-comments=TRANSLATORS:",
                        "--add-location=file", f"--output={template}", *options, *files],
                       cwd=ROOT, input=text, capture_output=True, check=True, encoding="utf-8")

    keywords = ["--keyword", *(f"--keyword={keyword}" for keyword in KEYWORDS)]
    # Not with --qt, whose check of formats does not know %n.
    add(sources(*(f"{top}/**/*.{suffix}" for top in ("core", "ui", "app") for suffix in ("h", "cpp"))),
        "--language=C++", *keywords)
    add(sources("web/**/*.js"), *keywords)
    add(sources("resources/desktop/*.desktop"), "--keyword", "-kGenericName", "-kComment", "-kKeywords")
    add(sources("resources/desktop/*.xml"))
    messages = polib.pofile(str(template))
    for message in messages:
        message.flags = []  # Those that xgettext guesses are for printf.
    for path in sources("resources/examples/*.puzzle"):
        for text in example_texts(path):
            if messages.find(text, msgctxt=None) is None:
                messages.append(polib.POEntry(msgid=text, occurrences=[(path, "")]))
    messages.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    messages.save(str(template))
    return template


def arguments_of(text: str) -> set[str]:
    """As {0:.2f}, %1 and %n. Arguments written {} are numbered, so that a translation may reorder them."""
    fields: list[tuple[str, str]] = re.findall(r"\{(\d*)(:[^{}]*)?\}", text.replace("{{", "").replace("}}", ""))
    return ({f"{{{number or index}{style}}}" for index, (number, style) in enumerate(fields)}
            | set(re.findall(r"%L?[1-9n]", text)))


def faults_of(english: str, translation: str) -> list[str]:
    if not translation:
        return ["it is not translated"]
    faults: list[str] = []
    if arguments_of(english) != arguments_of(translation):
        faults.append("its arguments differ")
    if re.search(r"\{\d", translation) and re.search(r"\{[:}]", translation):
        faults.append("it mixes numbered and unnumbered arguments")
    if re.search(r"[{}]", re.sub(r"\{\{|\}\}|\{\d*(:[^{}]*)?\}", "", translation)):
        faults.append("it has a stray brace")
    if english.count("\n") != translation.count("\n"):
        faults.append("its number of lines differs")
    # The same letter in every language, so that those of one menu are known to differ.
    wanted = [f"(&{letter.upper()})" for letter in re.findall(r"&(\w)", english)]
    if re.findall(r"\(?&\w\)?", translation) != wanted:
        faults.append(f"its mnemonic should be {wanted[0] if wanted else 'left out'}")
    return faults


def check(template: Path) -> int:
    problems: list[str] = []
    for path in CATALOGUES:
        known = {entry.msgid_with_context: entry for entry in polib.pofile(str(path)) if not entry.obsolete}
        for message in polib.pofile(str(template)):
            entry = known.pop(message.msgid_with_context, None)
            if entry is None or entry.fuzzy or entry.msgid_plural != message.msgid_plural:
                faults = ["it is missing or marked for review"]
            else:
                faults = faults_of(entry.msgid_plural or entry.msgid, entry.msgstr_plural.get(0, entry.msgstr))
            problems += [f"{path.name}: {message.msgid!r}: {fault}" for fault in faults]
        problems += [f"{path.name}: {entry.msgid!r}: it is no longer in the sources" for entry in known.values()]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


def update(template: Path) -> int:
    for path in CATALOGUES:
        subprocess.run(["msgmerge", "--quiet", "--update", "--backup=none", "--previous", "--no-wrap", path, template],
                       check=True)
        subprocess.run(["msgattrib", "--no-obsolete", "--no-wrap", f"--output-file={path}", path], check=True)
    return 0


def write_pseudo(output: str) -> int:
    """Accents every vowel, so that a plain one shows text that bypassed the catalogue. It is a tenth longer too."""
    vowels = str.maketrans({**dict(zip("aiouAEIOU", "áíóúÁÉÍÓÚ")), "e": "éé"})
    messages = polib.pofile(str(CATALOGUES[0]))
    for entry in messages:
        plain = re.sub(r"\(([^()|]*)\|([^()|]*)\)", r"\2", entry.msgid_plural or entry.msgid).replace("(s)", "s")
        entry.flags = []
        if entry.msgid_plural:
            entry.msgstr_plural = {0: plain.translate(vowels)}
        else:
            entry.msgstr = plain.translate(vowels)
    messages.save_as_mofile(output)
    return 0


def main(arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        match arguments:
            case ["update"]:
                return update(extract(folder))
            case ["check"]:
                return check(extract(folder))
            case ["pseudo", output]:
                return write_pseudo(output)
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
