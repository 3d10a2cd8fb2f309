"""Which puzzles share a page, and what is printed once for them all.

Heights are in millimetres, and follow page.html. They are generous guesses, since the reader's font is
unknown. The page fixes no height, so a wrong guess moves a row to the next page and cuts nothing off.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pyrunner.classroom.worksheets.links import Link
from pyrunner.classroom.worksheets.print_sizes import MM_A_POINT, PAGE_HEIGHT, PAGE_WIDTH, Printed
from pyrunner.language.characters import width
from pyrunner.language.lines import broken
from pyrunner.language.voice import Voice

PER_PAGE = (1, 2, 4, 6)
_HALF_WIDTH = 86
_PAGE_HEADER = 12
_INDENT = 6
_LINE_TO_WRITE_ON = 9


class Words(NamedTuple):
    story: str
    rules: Sequence[str]
    question: str

    def without(self, shared: "Words") -> "Words":
        return Words(
            "" if shared.story else self.story,
            [each for each in self.rules if each not in shared.rules],
            "" if shared.question else self.question,
        )


class Task(NamedTuple):
    """All that a pupil is given of one puzzle."""

    title: str
    code: str
    voice: Voice
    words: Words
    picture: Printed
    is_answered_in_picture: bool
    link: Link | None


class Page(NamedTuple):
    shared: Words
    rows: list[list[Task]]
    """Each task has only the words that are not shared."""


def pages_of(tasks: Sequence[Task], per_page: int) -> Iterator[Page | Task]:
    """In order, with as many on each page as fit. A task that stands alone has a whole sheet."""
    start = 0
    while start < len(tasks):
        groups = (tasks[start : start + count] for count in range(min(per_page, len(tasks) - start), 1, -1))
        page = next(filter(None, (_page(each, per_page) for each in groups)), None)
        yield page or tasks[start]
        start += sum(map(len, page.rows)) if page else 1


def _page(tasks: Sequence[Task], per_page: int) -> Page | None:
    """None if they do not fit."""
    if any(each.voice.language != tasks[0].voice.language for each in tasks):
        return None
    shared = _shared([each.words for each in tasks])
    own = [each._replace(words=each.words.without(shared)) for each in tasks]
    room = PAGE_HEIGHT - _PAGE_HEADER - _words_height(shared, PAGE_WIDTH)
    stacked, paired = [[each] for each in own], _paired(own)
    for rows in (stacked, paired) if per_page == 2 else (paired, stacked):
        if sum(map(_row_height, rows)) <= room:
            return Page(shared, rows)
    return None


def _shared(every: Sequence[Words]) -> Words:
    first = every[0]
    return Words(
        first.story if all(each.story == first.story for each in every) else "",
        [rule for rule in first.rules if all(rule in each.rules for each in every)],
        first.question if all(each.question == first.question for each in every) else "",
    )


def _paired(tasks: Sequence[Task]) -> list[list[Task]]:
    rows: list[list[Task]] = []
    for task in tasks:
        if rows and len(rows[-1]) == 1 and _is_narrow(rows[-1][0]) and _is_narrow(task):
            rows[-1].append(task)
        else:
            rows.append([task])
    return rows


def _is_narrow(task: Task) -> bool:
    return task.picture.across * task.picture.least <= _HALF_WIDTH


def _row_height(row: Sequence[Task]) -> float:
    return max(_task_height(each, _HALF_WIDTH if len(row) > 1 else PAGE_WIDTH) for each in row)


def _task_height(task: Task, across: float) -> float:
    code = min(0.4 * across, width(task.code) * 1.8)
    heading = 4.5 + max(_text_height(task.title, 11.5, across - code - 3), _text_height(task.code, 8, code))
    picture = task.picture.down * task.picture.least + 2
    foot: float = 0 if task.is_answered_in_picture else _LINE_TO_WRITE_ON
    if task.link:
        address = ceil(len(task.link.address) * 1.5 / (across - task.link.side)) * 3.2
        foot = max(foot + address + 1, task.link.side)
    return heading + _words_height(task.words, across) + picture + foot


def _words_height(words: Words, across: float) -> float:
    rules = sum(_text_height(each, 10, across - _INDENT) for each in words.rules)
    parts = _text_height(words.story, 10, across), rules, _text_height(words.question, 10, across * 0.9)
    return sum(each + 1 for each in parts if each)


def _text_height(text: str, points: float, across: float) -> float:
    size = points * MM_A_POINT
    capitals = sum(map(str.isupper, text)) / max(1, len(text))
    columns = max(1, int(across / (size * (0.51 + 0.25 * capitals))))
    return len(broken(text, columns, splits_words=True)) * size * 1.3
