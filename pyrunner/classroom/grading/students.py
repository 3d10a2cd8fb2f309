"""Sorts the files of a folder or a zip by student. Work is never put together on a guess."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pyrunner.classroom.grading.entries import Entry, is_archive, is_rules, stem_of
from pyrunner.classroom.grading.platform_names import Owner, platform_names
from pyrunner.errors import PuzzleError, PyrunnerError, warn
from pyrunner.language.characters import natural_order, printable
from pyrunner.language.grammar import listing
from pyrunner.language.messages import gettext


class Share(NamedTuple):
    """One student's part of a download."""

    owner: Owner
    files: dict[str, Entry]
    """By the paths that an #include would give."""


def shares_of(entries: list[Entry], place: str, known_ids: Collection[str]) -> list[Share]:
    entries, strays = _unwrapped(entries, known_ids)
    names = platform_names((each.parts[0] for each in entries), known_ids)
    shares: dict[object, Share] = {}
    for entry in sorted(entries, key=lambda each: natural_order("/".join(each.parts))):
        first, *rest = entry.parts
        if name := names.get(first):
            share = shares.setdefault(name.owner, Share(name.owner, {}))
        elif _may_be_a_student(entry):
            share = shares.setdefault(first, Share(Owner(stem_of(first), ""), {}))
        else:
            strays.append(first)
            continue
        if entry.read:
            path = "/".join(rest) or (name and name.file) or first
            share.files[f"{first}/{path}" if path in share.files else path] = entry
    if not shares:
        raise PuzzleError(
            gettext(
                "{place} holds no .lp file. Name the folder or the zip that holds the submissions.",
                place=place,
            )
        )
    is_among_loose_files = any(isinstance(key, str) and is_rules(key) for key in shares)
    for key, share in shares.items():
        if isinstance(key, str):
            _refuse_a_folder_of_students(share)
            _refuse_loose_students(share, is_among_loose_files)
        elif not share.owner.is_certain and (
            len(shares) == 1 or any(isinstance(each, str) for each in shares)
        ):
            _refuse_to_join(share)
    if strays:
        others = listing(strays, most=6)
        warn(
            gettext(
                "{place}: nobody is marked for {others}. Only a .lp file or a folder is a student.",
                place=place,
                others=others,
            )
        )
    return list(shares.values())


def _may_be_a_student(entry: Entry) -> bool:
    return bool(entry.parts[1:]) or not entry.read or is_rules(entry.parts[0]) or is_archive(entry.parts[0])


def _unwrapped(entries: list[Entry], known_ids: Collection[str]) -> tuple[list[Entry], list[str]]:
    """Without the folders that hold a class, and with the names of what lies beside those."""
    strays: list[str] = []
    while True:
        names = platform_names((each.parts[0] for each in entries), known_ids)
        tops: dict[str, list[Entry]] = defaultdict(list)
        for entry in (each for each in entries if _may_be_a_student(each) or each.parts[0] in names):
            tops[entry.parts[0]] += [entry._replace(parts=entry.parts[1:])] if entry.parts[1:] else []
        wrappers = {
            top
            for top, inside in tops.items()
            if top not in names and _holds_a_class(inside, len(tops) == 1, known_ids)
        }
        if not wrappers:
            return entries, strays
        strays += [each.parts[0] for each in entries if each.parts[0] not in tops]
        entries = [each for each in entries if each.parts[0] in tops.keys() - wrappers]
        entries += [each for top in sorted(wrappers) for each in tops[top]]


def _holds_a_class(inside: Sequence[Entry], is_alone: bool, known_ids: Collection[str]) -> bool:
    owners = {each.owner for each in platform_names((each.parts[0] for each in inside), known_ids).values()}
    if len(owners) > 1 or any(each.is_certain or is_alone for each in owners):
        return True
    members = {each.parts[0] for each in inside if _may_be_a_student(each)}
    if is_alone and len(members) == 1:
        deeper = [each._replace(parts=each.parts[1:]) for each in inside if each.parts[1:]]
        return bool(deeper) and _holds_a_class(deeper, True, known_ids)
    return is_alone and len(members) > 1 and not any(map(_includes_another, inside))


def _includes_another(entry: Entry) -> bool:
    """Then the files beside it are parts of one student's work."""
    with suppress(PyrunnerError):
        if entry.read and len(entry.parts) == 1 and is_rules(entry.name):
            return bool(re.search(r'(?m)^\s*#include\s*"', entry.read()))
    return False


def _refuse_to_join(share: Share) -> None:
    """For names that only look like Canvas's, with no whole download around them to confirm it."""
    files = [each for each in share.files.values() if is_rules(each.name)]
    if len({each.parts[0] for each in files}) > 1 and not any(map(_includes_another, files)):
        raise PuzzleError(
            gettext(
                "{files} may be one student's files from Canvas, or the work of several students."
                " Put each student's files in a folder of their own.",
                files=_names(files),
            )
        )


def _refuse_a_folder_of_students(share: Share) -> None:
    files = [each for each in share.files.values() if is_rules(each.name)]
    folders = {each.parts[1] for each in files if len(each.parts) > 2}
    is_repeated = len({each.parts[-1] for each in files}) < len(files)
    if len(folders) > 1 and is_repeated and all(len(each.parts) > 2 for each in files):
        raise PuzzleError(
            gettext(
                "{files} may be one student's versions, or the work of several students."
                " Keep one version, or give each student a folder directly in the class's folder.",
                files=_names(files),
            )
        )


def _refuse_loose_students(share: Share, is_among_loose_files: bool) -> None:
    """Where a loose file is a student, a folder such as late/ may hold more of them."""
    files = [each for each in share.files.values() if is_rules(each.name) and not is_archive(each.parts[0])]
    programs = [each for each in files if is_among_loose_files and _has_a_choice(each)]
    if len(programs) > 1 and not any(map(_includes_another, files)):
        raise PuzzleError(
            gettext(
                "{programs} may be one student's versions, or the work of several students."
                " Keep one version, or move each student's file into the class's folder.",
                programs=_names(programs),
            )
        )


def _has_a_choice(entry: Entry) -> bool:
    with suppress(PyrunnerError):
        return bool(entry.read and "{" in entry.read())
    return False


def _names(files: Iterable[Entry]) -> str:
    return listing((printable(each.name) for each in files), most=4)
