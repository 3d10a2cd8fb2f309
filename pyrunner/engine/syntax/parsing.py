"""Sources parsed into statements that remember their place."""

from functools import lru_cache

from clingo import ast

from pyrunner.engine.syntax.bulk import split_off_facts
from pyrunner.engine.syntax.spans import ParsedFile
from pyrunner.program.source import Source


def parse(sources: tuple[Source, ...]) -> list[ParsedFile]:
    files = []
    first_line = 2
    for source in sources:
        files.append(_parse_file(source, first_line))
        first_line += source.text.count("\n") + 3
    return files


@lru_cache(maxsize=32)
def _parse_file(source: Source, first_line: int) -> ParsedFile:
    file = ParsedFile(source, first_line)
    messages: list[str] = []
    code, carrier = (file.scan.code, []) if source.part else split_off_facts(file.scan)
    try:
        ast.parse_string(
            "\n" * (first_line - 2) + source.part + "\n" + code,
            file.statements.append,
            logger=lambda _, message: messages.append(message),
        )
    except RuntimeError as error:
        from pyrunner.engine.syntax.diagnosis import syntax_error

        raise syntax_error(file, messages[0] if messages else str(error)) from None
    file.statements += carrier
    return file
