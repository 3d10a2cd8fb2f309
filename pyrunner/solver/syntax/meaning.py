"""What a statement means, whatever its comments, labels, layout, order and variable names are.

This is the one place that compares rules. Equal meanings are the same rule. The reverse need not hold.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from clingo.ast import AST, ASTType

from pyrunner.language.patterns import regex
from pyrunner.rules.released import is_released_text, releases
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source
from pyrunner.rules.terms import STRING
from pyrunner.solver.syntax.spans import ParsedFile
from pyrunner.solver.syntax.trees import parsed

# These read statements as clingo prints them. It puts a space after ; and , only where the order is free.
_VARIABLE = regex(r"(?<![\w'])_*[A-Z][\w']*")
_BRACES = regex(r"\{ (.*?) \}")
_STATEMENT = regex(r"(.*?)(?:(?: :- |^:~ )(.*?))?\.( \[.*\])?")
_FIRST_PREDICATE = regex(r"(?m)^[^%\n]*?\b([a-z]\w*\()")


def meaning_of(statement: AST) -> str:
    text = STRING.sub(lambda found: f'"{found[0].encode().hex()}"', str(statement))
    if "&" in text or not (whole := _STATEMENT.fullmatch(text)):
        return text
    elements: list[list[str]] = []

    def set_aside(braces: re.Match[str]) -> str:
        elements.append(braces[1].split("; "))
        return f"{{{len(elements) - 1}}}"

    head, body, tail = (_BRACES.sub(set_aside, part or "") for part in whole.groups())
    groups = [[f"head {each}" for each in head.split("; ")], body.split("; "), [f"tail {tail}"]]
    # A variable that stands only inside elements is each element's own. A directive has no such part.
    is_rule = statement.ast_type in (ASTType.Rule, ASTType.Minimize)
    outside = (each for group in groups for each in group if ": " not in each)
    shared = set(_VARIABLE.findall(" ".join(outside) if is_rule else text))
    groups = [
        [_with_own_variables(each, shared, f"{number}x{index}") for index, each in enumerate(group)]
        for number, group in enumerate([*groups, *elements])
    ]
    roles = _roles(piece for group in groups for each in group for piece in re.split("[:,] ", each))

    def in_order(parts: Iterable[str]) -> list[str]:
        return sorted(parts, key=lambda part: _VARIABLE.sub(lambda name: roles[name[0]], part))

    def spelt(part: str) -> str:
        part = re.sub(r"\{(\d+)\}", lambda found: f"{{{joined(groups[3 + int(found[1])])}}}", part)
        first, colon, conditions = part.partition(": ")
        return part if "{" in part else first + colon + ", ".join(in_order(conditions.split(", ")))

    def joined(parts: Iterable[str]) -> str:
        return "; ".join(in_order(map(spelt, parts)))

    names: dict[str, str] = {}
    ordered = " / ".join(map(joined, groups[:3]))
    return _VARIABLE.sub(lambda name: names.setdefault(name[0], f"V{len(names)}"), ordered)


def _with_own_variables(part: str, shared: set[str], mark: str) -> str:
    return _VARIABLE.sub(lambda name: name[0] if name[0] in shared else f"{name[0]}'{mark}", part)


def _roles(pieces: Iterable[str]) -> dict[str, str]:
    """Tells variables apart by where they stand, and not by their names."""
    places: dict[str, list[tuple[str, int]]] = {}
    for piece in pieces:
        shape = re.sub(r"\{\d+\}", "{}", _VARIABLE.sub("V", piece))
        for index, name in enumerate(_VARIABLE.findall(piece)):
            places.setdefault(name, []).append((shape, index))
    return {name: repr(sorted(own)) for name, own in places.items()}


def meanings_in(statements: Iterable[AST]) -> dict[int, str]:
    """By index. A statement that changes no answer, such as #defined, has none."""
    found, part = {}, ""
    for index, statement in enumerate(statements):
        if (kind := statement.ast_type) == ASTType.Program:
            part = str(statement).removeprefix("#program base.")
        if kind != ASTType.Defined and (part or kind != ASTType.Program):
            found[index] = part + meaning_of(statement)
    return found


@lru_cache(maxsize=64)
def meanings_of(file: ParsedFile) -> dict[int, str]:
    return meanings_in(file.statements)


class Likeness(NamedTuple):
    """What is new in a file, which the checks that every release has passed could not have seen."""

    edits: frozenset[int]
    """The indices of the statements that it adds to a released file. If it holds none whole, all of them."""
    has_own_labels: bool


@lru_cache(maxsize=64)
def likeness_of(file: ParsedFile) -> Likeness:
    source = file.source
    if not source.part and is_released_text(source.text):
        return Likeness(frozenset(), False)
    best = Likeness(frozenset(range(len(file.statements))), True)
    for original in _candidates(file):
        theirs, ours = _released_meanings(original), meanings_of(file)
        # Marking takes a file's #show statements out, and that brings no new mistake into it.
        lacking = (each for each in theirs.difference(ours.values()) if not each.startswith("head #show"))
        if not any(lacking) and _included(original) <= _included(source):
            edits = frozenset(index for index, meaning in ours.items() if meaning not in theirs)
            # A label reads the variables of the rule below it, so it is known only above the same code.
            own_labels = not _labelled_code(source) <= _labelled_code(original)
            best = min(best, Likeness(edits, own_labels), key=lambda each: (len(each.edits), each[1]))
    return best


@lru_cache(maxsize=32)
def _released_meanings(original: Source) -> frozenset[str]:
    """A class's files are all compared with the same few."""
    return frozenset(meanings_in(parsed(scan(original).code)).values())


def _candidates(file: ParsedFile) -> Iterator[Source]:
    """The released files that it could hold. Parsing all of them would take too long."""
    code = re.sub(r"\s+\(", "(", file.scan.masked)
    for name, text in dict.fromkeys(each for release in releases() for each in release.items()):
        if name.endswith(".lp") and all(found[1] in code for found in _FIRST_PREDICATE.finditer(text)):
            yield Source(name, text)


def _included(source: Source) -> set[str]:
    return {posixpath.basename(each.path) for each in scan(source).includes}


def _labelled_code(source: Source) -> set[tuple[str, str]]:
    found = scan(source)
    return {
        (source.text[start:end], "".join(re.split(r"\.(?:\s|$)", found.code[end:], maxsplit=1)[0].split()))
        for start, end in found.labels
    }


def has_edits(files: Iterable[ParsedFile]) -> bool:
    return any(likeness_of(file).edits for file in files)
