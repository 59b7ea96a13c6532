#!/usr/bin/env bash
# Adds to a staged tree what Debian asks of a package: man pages, a changelog, a copyright file and lintian's overrides.
set -euo pipefail
readonly prefix=$1 version=$2 contact=$3
readonly package=puzzle-workbench
readonly documents=$prefix/share/doc/$package manuals=$prefix/share/man/man1 overrides=$prefix/share/lintian/overrides
readonly -a compiled_in=(libcadical-dev libcli11-dev nlohmann-json3-dev)
export LC_ALL=C.UTF-8 LANGUAGE=en PATH=$prefix/bin:$PATH
umask 022
mkdir -p "$documents" "$manuals" "$overrides"

# Makes the page of a program, or of one of its commands, from its --help.
manual() {
    local -r summary=$1 see_also=$2 program=$3 command=${4:-}
    local -r page=$program${command:+-$command}
    # Options' lists of choices are too long to justify, and may be broken after any comma.
    help2man --no-info --locale="$LC_ALL" --name="$summary" --source="Puzzle Workbench $version" \
        --version-string="$version" --help-option="$command --help" "$program" |
        sed -E -e "/^\.TH /{s/^\.TH [^ ]+/.TH ${page^^}/; s/$/\n.ad l/}" -e "/^\.SH NAME/{n; s/^[^ ]+/$page/}" \
            -e '/^\./!s/([,|])([[:alnum:]])/\1\\:\2/g' |
        cat - <(printf '.SH "SEE ALSO"\n%s\n.PP\nThe manual is in /usr/share/doc/%s.\n' "$see_also" "$package") |
        gzip -9n >"$manuals/$page.1.gz"
}

help=$(puzzle-cli --help)
declare pages=''
while read -r command summary; do
    manual "${summary,}" 'puzzle\-cli(1)' puzzle-cli "$command"
    pages+="puzzle\\-cli\\-$command(1), "
done < <(sed -nE '/^(sub)?commands:/I,/^$/p' <<<"$help" | grep -E '^ {1,4}[a-z]')
manual 'solve, check and generate puzzles' "${pages}puzzle\\-workbench(1)" puzzle-cli
if [[ -x $prefix/bin/puzzle-workbench ]]; then
    manual 'solve, design and play puzzles' 'puzzle\-cli(1)' puzzle-workbench
fi

gzip -9n >"$documents/changelog.gz" <<END
$package ($version) unstable; urgency=medium

  * Version $version, packaged from its source tree.

 -- $contact <>  $(date --utc --rfc-email --date="@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}")
END

{
    echo 'No licence has been chosen for Puzzle Workbench itself.'
    echo 'The libraries below are compiled into it, and come with these notices.'
    for library in "${compiled_in[@]}"; do
        printf '\n======== %s ========\n\n' "$library"
        cat "/usr/share/doc/$library/copyright"
    done
} >"$documents/copyright"

cat >"$overrides/$package" <<END
# The project has no maintainer's address.
$package: malformed-contact *
$package: bogus-mail-host-in-debian-changelog *
END
