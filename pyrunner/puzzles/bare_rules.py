"""Notices a kind's rules that are run as a plain program, with no puzzle for them to work on."""

import re
from collections.abc import Sequence
from pathlib import Path

from pyrunner.errors import warn
from pyrunner.language.messages import gettext
from pyrunner.language.patterns import regex
from pyrunner.puzzles.folders import READERS, reader_named
from pyrunner.rules.scan import scan
from pyrunner.rules.source import Source

_BODY = regex(r":[-~](?>(?:[^.]|\.\.)*)")
_CALLED = regex(r"(?<![\w'])([a-z]\w*+)\(")
_LEAST_READ = 3


def warn_of_bare_rules(sources: Sequence[Source]) -> None:
    for name in READERS:
        reader = reader_named(name)
        if not (reader.usual_rules and (schema := reader().schema).shows):
            continue
        shows = re.compile(rf"#show\s+{schema.shows[0][0]}\s*/")
        if not (main := next((each for each in sources if shows.search(each.text)), None)):
            continue
        code = "\n".join(scan(source).masked for source in sources)
        inputs = {predicate for predicate, _ in schema.inputs}
        is_read = len(inputs.intersection(_CALLED.findall(code))) >= _LEAST_READ
        if is_read and inputs.isdisjoint(_CALLED.findall(_BODY.sub("", code))):
            beside = Path(main.name).with_name("puzzle.toml")
            file = beside if beside.is_file() else gettext("a puzzle file")
            warn(
                gettext(
                    "{name} holds the rules of a {other_name} puzzle, but none of a puzzle's facts."
                    " Name {file} instead, or run: pyrunner {other_name} --rules {name}",
                    name=main.name,
                    other_name=name,
                    file=file,
                )
            )
