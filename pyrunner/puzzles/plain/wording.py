"""A plain program's answers in words."""

from pyrunner.language.english import counted
from pyrunner.puzzles.kind import Puzzle, sentences_for, shown_words
from pyrunner.puzzles.plain.answers import PlainAnswer
from pyrunner.rules.scan import has_only_facts


def full(puzzle: Puzzle, answer: PlainAnswer) -> list[str]:
    sentences = sentences_for(puzzle)
    is_worded = bool(sentences.all) and any(map(sentences.of, answer.terms))
    headline = "An answer:" if is_worded else f"An answer with {counted(len(answer.atoms), 'atom')} shown."
    return [headline, *shown_words(puzzle, answer.atoms)]


def brief(puzzle: Puzzle, answer: PlainAnswer) -> list[str]:
    return full(puzzle, answer)[1:] or ["The answer is empty: it has no atoms."]


def triviality(puzzle: Puzzle, answer: PlainAnswer) -> str:
    if puzzle._setting and has_only_facts(puzzle._setting.program.sources):
        return "There are no rules, so this only repeats the facts."
    return "" if answer.atoms else "The only answer is empty. Is a file of facts missing?"
