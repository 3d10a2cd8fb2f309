"""Finds where a kind's techniques apply. One is used only where clingo shows that the rules imply it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import clingo
from clingo import ast

from pyrunner.language.characters import printable
from pyrunner.language.grammar import joined
from pyrunner.language.japanese import is_japanese
from pyrunner.language.messages import gettext
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.deductions import LEVELS, ONE_ANSWER
from pyrunner.rules.labels import Said
from pyrunner.rules.reasons import Reason, in_both_voices
from pyrunner.rules.reports import Effort
from pyrunner.rules.terms import Atoms, Term, spoken, term
from pyrunner.runner.job import job
from pyrunner.solver.ground.solver import Solver, term_of
from pyrunner.solver.proof.knowledge import Finding, Knowledge
from pyrunner.solver.proof.oracle import Grounds
from pyrunner.solver.proof.reasoner import Reasoner
from pyrunner.solver.proof.scopes import Scopes
from pyrunner.solver.syntax.bulk import facts_in
from pyrunner.solver.syntax.fields import list_cases, list_words
from pyrunner.solver.syntax.lemmas import (
    ASKS,
    CITES,
    IN_ANSWER,
    LEANS_ON,
    LISTS,
    NUMBERED,
    SAYS,
    STILL_OPEN,
    Lemma,
    Lemmas,
    lemmas_of,
)
from pyrunner.solver.syntax.meaning import has_edits

EFFORTS = dict(zip(LEVELS, (Effort.ONE_RULE, Effort.PATTERN, Effort.CASE), strict=True))
_FARTHEST = 3
# A large board is looked over afresh only once in every so many moves, unless there is no other
# or this share of it has been settled since.
_ATOMS_PER_MOVE = 2500
_MUCH_SETTLED = 0.04


class Sighting(NamedTuple):
    """A technique at one place, not yet confirmed."""

    lemma: Lemma
    values: clingo.Symbol
    level: str
    conclusions: tuple[int, ...]
    premises: tuple[int, ...]
    unsettled: tuple[int, ...]
    """The open atoms that it asks about. Once one is settled, its sentence may be out of date."""
    looked_at: tuple[int, ...]
    left_open: tuple[int, ...]
    """If its sentence lists ways, the atoms that it looks at and that were open."""
    details: Callable[[str], list[Sequence[clingo.Symbol]]]


class _Survey(Solver):
    """The techniques, grounded on the board as it is at one time."""

    def __init__(
        self, lemmas: Lemmas, options: Sequence[str], facts: str, known: Knowledge, dropped: Collection[str]
    ) -> None:
        super().__init__(options)
        self._dropped = dropped
        self._lemmas, self._facts, self._known = lemmas, facts, set(known.literals())
        self.by_level: dict[str, list[Sighting]] = {}
        self._rows: dict[str, dict[str, list[clingo.Symbol]]] = {}
        self.seen, self.age, self.open_count = len(known.causes), 0, len(known.open_atoms())

    def sightings(self, level: str) -> list[Sighting]:
        for each in LEVELS[len(self.by_level) : LEVELS.index(level) + 1]:
            self._ground(each)
            barred = self._barred()
            self.by_level[each] = [one for one in self._read(each) if one.lemma.label.name not in barred]
        return self.by_level[level]

    def _barred(self) -> set[str]:
        """Their conclusions may follow some other way, but their sentences would cite a rule that is gone."""
        rows = self.atoms_of_predicate(LEANS_ON) if self._dropped else ()
        pairs = (map(spoken, term_of(each.symbol).arguments) for each in rows)
        return {technique for technique, rule in pairs if rule in self._dropped}

    def _ground(self, level: str) -> None:
        try:
            if level == LEVELS[0]:
                with ast.ProgramBuilder(self.control) as builder:
                    for statement in self._lemmas.statements:
                        builder.add(statement)
                self.control.add(self._facts)
            self.control.ground([("base" if level == LEVELS[0] else level, [])])
        except RuntimeError as error:
            from pyrunner.solver.syntax.diagnosis import grounding_error

            messages = [message for _, message in self.messages] or [str(error)]
            raise grounding_error(messages, self._lemmas.files, "") from None

    def _numbers(self, name: str) -> dict[str, list[tuple[int, int]]]:
        """By the text of the lemma's index and values. Text is far quicker to read than symbols are."""
        rows = defaultdict(list)
        for each in self.atoms_of_predicate((name, 4)):
            key, atom, sign = str(each.symbol)[len(name) + 1 : -1].rsplit(",", 2)
            rows[key].append((int(atom), int(sign)))
        return rows

    def _details(self, name: str, arity: int, key: str) -> list[Sequence[clingo.Symbol]]:
        if name not in self._rows:
            self._rows[name] = defaultdict(list)
            for each in self.atoms_of_predicate((name, arity)):
                index, values, *_ = (symbol := each.symbol).arguments
                self._rows[name][f"{index},{values}"].append(symbol)
        return [each.arguments[2:] for each in self._rows[name][key]]

    def _read(self, level: str) -> Iterator[Sighting]:
        known, asked = self._known, self._numbers(ASKS + level)
        for key, said in sorted(
            self._numbers(SAYS + level).items(),
            key=lambda each: (int(each[0].partition(",")[0]), min(each[1])),
        ):
            index, values = clingo.parse_term(f"({key})").arguments
            lemma, looked_at = self._lemmas.all[index.number], tuple(atom for atom, _ in asked[key])
            listed = looked_at if lemma.label.lists else ()
            premises = (
                each
                for atom, sign in asked[key]
                for each in (atom, -atom)
                if each * sign >= 0 or sign == STILL_OPEN
            )

            def details(name: str, key: str = key) -> list[Sequence[clingo.Symbol]]:
                return self._details(name + level, 4 if name == LISTS else 3, key)

            yield Sighting(
                lemma,
                values,
                level,
                tuple(atom * sign for atom, sign in sorted(said)),
                tuple(sorted(known.intersection(premises), key=abs)),
                tuple(
                    atom
                    for atom, sign in asked[key]
                    if sign == STILL_OPEN and atom not in known and -atom not in known
                ),
                looked_at,
                tuple(atom for atom in listed if atom not in known and -atom not in known),
                details,
            )


class Techniques:
    def __init__(self, reasoner: Reasoner, scopes: Scopes, blank: Knowledge) -> None:
        """`blank` knows just what holds by the definitions."""
        self._blank = blank
        self._reasoner, self._program = reasoner, reasoner.rulebook.program
        self._lemmas, self._scopes = lemmas_of(self._program.techniques), scopes
        self._survey: _Survey | None = None
        self._refused: set[object] = set()
        self._distances: dict[Lemma, int] = defaultdict(int)
        self._doubted: set[Lemma] = set()
        self._answer: Collection[int] | None = None

    def trust(self, answer: Collection[int]) -> None:
        """It is the only answer. What can be argued from that depends on all the rules, just as written."""
        is_as_written = has_edits(self._lemmas.files) or not self._reasoner.rulebook.has_edits
        if (
            is_as_written
            and not self._program.without
            and all(s.is_of_the_kind for s in self._program.sources)
        ):
            self._answer, self._survey = set(answer), None

    def look_again(self) -> None:
        self._survey = None

    @cached_property
    def _given(self) -> list[Term]:
        reasoner = self._reasoner
        atoms = reasoner.answer_atoms | reasoner.literals_of(self._lemmas.spoken_of)
        return [atom for atom, literal in atoms.items() if literal == reasoner.true]

    @cached_property
    def _in_force(self) -> set[str]:
        rulebook = self._reasoner.rulebook
        return {each.name for each in rulebook.constraints if not rulebook.is_off(each)}

    @cached_property
    def _fixed_facts(self) -> str:
        reasoner = self._reasoner
        read = (each for signature in self._lemmas.reads for each in reasoner.atoms_of_predicate(signature))
        facts = [str(term_of(each.symbol)) for each in read if each.is_fact]
        facts += (f"yes({atom})" for atom in self._given)
        facts += (f"{NUMBERED}({atom},{number})" for number, atom in self._atoms.items())
        facts += (f"rule({term(name)})" for name in sorted(self._in_force))
        carried = (facts_in(each) for each in self._lemmas.statements)
        return "".join(
            [*(f"{each}." for each in facts), *map(str, reasoner.rulebook.definitions()), *carried]
        )

    @cached_property
    def _atoms(self) -> dict[int, str]:
        return {number: str(each[0]) for number, each in enumerate(self._reasoner.names) if len(each) == 1}

    def _surveyed(self, known: Knowledge) -> _Survey:
        job.check_time()
        board = "".join(
            f"{'yes' if number in known else 'no' if -number in known else 'open'}({atom})."
            for number, atom in self._atoms.items()
        )
        facts = self._fixed_facts + board
        if self._answer is not None:
            held = (*self._given, *(self._atoms[each] for each in sorted(self._answer) if each > 0))
            facts += "".join([f"{ONE_ANSWER}.", *(f"{IN_ANSWER}({each})." for each in held)])
        dropped = {*self._program.changed, *self._program.without} - self._in_force
        return _Survey(self._lemmas, self._reasoner.rulebook.constant_options(), facts, known, dropped)

    def sightings(self, level: str, known: Knowledge, is_stuck: bool) -> Iterator[list[Sighting]]:
        """Those from the last look that still stand, and then those from a fresh one."""
        if level not in self._lemmas.levels:
            return
        if survey := self._survey:
            survey.age += 1
            if level == LEVELS[0] or survey.seen == len(known.causes) or level in survey.by_level:
                yield self._standing(survey.sightings(level), known)
            is_old = survey.age > len(survey.control.symbolic_atoms) // _ATOMS_PER_MOVE
            settled = 1 - len(known.open_atoms()) / max(1, survey.open_count)
            if survey.seen == len(known.causes) or not (is_stuck or is_old or settled > _MUCH_SETTLED):
                return
        self._survey = self._surveyed(known)
        yield self._standing(self._survey.sightings(level), known)

    def _standing(self, sightings: list[Sighting], known: Knowledge) -> list[Sighting]:
        def is_open(atom: int) -> bool:
            return atom not in known.causes and -atom not in known.causes

        sightings[:] = [
            each
            for each in sightings
            if any(map(is_open, each.conclusions))
            and all(map(is_open, each.unsettled))
            and (each.lemma, each.conclusions, each.premises) not in self._refused
        ]
        return sightings

    def confirmed(self, sighting: Sighting, known: Knowledge) -> Finding | None:
        conclusions = [each for each in sighting.conclusions if each not in known]
        grounds = None if any(-each in known for each in conclusions) else self._proof(sighting, conclusions)
        reason = in_both_voices(lambda: self._reason(sighting))
        if grounds is None:
            self._refused.add((sighting.lemma, sighting.conclusions, sighting.premises))
            self._doubt(sighting.lemma, reason)
            return None
        # Rules that have been put into Japanese give a better reason than a technique that has not.
        if not is_japanese(sighting.lemma.label.in_voice.sentence) and any(
            map(self._is_japanese, grounds[0][:1])
        ):
            self._refused.add((sighting.lemma, sighting.conclusions, sighting.premises))
            return None
        names = self._reasoner.names
        looked_at = (names[each][0] for each in sighting.looked_at)
        about: Atoms = (*(term_of(row[0]) for row in sighting.details(CITES)), *looked_at)
        leans_on = ONE_ANSWER if sighting.lemma.needs_one_answer else ""
        effort = EFFORTS[sighting.level]
        if effort == Effort.PATTERN and len(grounds[0]) <= 2:
            effort = Effort.TWO_RULES
        return Finding(
            conclusions,
            lambda: grounds,
            effort,
            reason,
            about,
            leans_on=leans_on,
            left_open=sighting.left_open,
        )

    def _is_japanese(self, rule: int) -> bool:
        said = self._reasoner.cited(rule).said
        return said is not None and is_japanese(said.label.original or said.label.sentence)

    def _proof(self, sighting: Sighting, conclusions: list[int]) -> Grounds | None:
        """From just what it asks about, and by the rules that it names, at or near that place."""
        reasoner, lemma, premises = self._reasoner, sighting.lemma, list(sighting.premises)
        if lemma.needs_one_answer:
            is_right = all(each in (self._answer or ()) for each in conclusions)
            return (list(reasoner.rules), premises) if is_right else None
        atoms = [*conclusions, *sighting.looked_at]
        for distance in range(_FARTHEST):
            rules = [
                rule
                for rule in self._scopes.rules_about(atoms)
                if rule < len(reasoner.instances)
                and (not lemma.rule_names or reasoner.instances[rule].constraint.name in lemma.rule_names)
            ]
            if (
                distance >= self._distances[lemma]
                and (used := self._used(rules, premises, conclusions)) is not None
            ):
                self._distances[lemma] = distance
                return used, premises
            atoms = [*atoms, *self._scopes.atoms_in(self._scopes.cone(rules))]
        return None

    def _used(self, rules: list[int], premises: list[int], conclusions: list[int]) -> list[int] | None:
        """Most techniques need no search, and then clingo is not asked."""
        told, among, used = self._blank.told(premises), set(rules), list[int]()
        for each in conclusions:
            if (more := told.rules_that_force(each, among)) is None:
                core = self._reasoner.enough(rules, premises, self._reasoner.denial(conclusions))
                return core[0] if core else None
            used += more
        return list(dict.fromkeys(used))

    def _reason(self, sighting: Sighting) -> Reason:
        lemma, label = sighting.lemma, sighting.lemma.label
        sentences = sentences_of(self._program.sources + self._program.techniques)
        values = tuple(map(term_of, sighting.values.arguments))
        words = dict(zip(lemma.variables, map(sentences.words, values), strict=True))
        rows = sighting.details(LISTS) if label.lists else []
        cases: tuple[str, ...] = ()
        for index, name in enumerate(label.lists):
            listed = [row.arguments for which, row in rows if which.number == index]
            if name == label.cases:
                cases = tuple(map(printable, list_cases(listed, sentences)))
            words[name] = joined(*cases) if name == label.cases else list_words(listed, sentences)
        place = lemma.span.file.source.name, lemma.span.line
        return Reason(
            label.name,
            printable(label.in_voice.filled(words)),
            *place,
            values,
            said=Said(label.in_voice, words),
            cases=cases,
        )

    def _doubt(self, lemma: Lemma, reason: Reason) -> None:
        """Its author should know. If only the rules are edited, it is just as it should be."""
        if lemma not in self._doubted and not self._program.quiet and has_edits(self._lemmas.files):
            self._doubted.add(lemma)
            job.warn(
                gettext(
                    "{file}:{line}: the technique {rule} is not used where it does not follow from the"
                    ' rules and from what it asks about, as here: "{text}" Check its conditions.',
                    file=reason.file,
                    line=reason.line,
                    rule=reason.rule,
                    text=reason.text,
                )
            )
