"""Checks the tutor's reasoning with a fresh clingo, and with none of the solver's code.

Each labelled constraint is rewritten as text, and an instance is known by its sentence and values.
"""

import re

import clingo

import pyrunner
from pyrunner.puzzles.options import rule_files
from pyrunner.rules.atom_sentences import sentences_of
from pyrunner.rules.source_reader import SourceReader
from pyrunner.rules.terms import Term

LABELLED = re.compile(r"(?m)^%@ (\w+): (.*)\n(?:%@ not \w+: .*\n)?(\{.*\} (?:= )?1 )?:-((?:.|\n)*?)\.$")
# A move may leave these rules out of its words: each only gives a place its one value.
ONE_VALUE = {
    "one_per_cell",
    "one_position",
    "one_colour",
    "one_or_two",
    "one_day",
    "one_digit",
    "one_per_place",
    "one_carry",
    "cell",
    "one",
}


def key_of(name, sentence, words):
    """A list in a label is the same for all that reads alike, so it is left out."""
    return name, sentence, tuple(words[each] for each in sorted(set(re.findall(r"\{(\w+)\}", sentence))))


class Verifier:
    def __init__(self, puzzle, options=None, constants=()):
        sentences = []

        def loosen(found):
            name, sentence, choice, body = found.groups()
            variables = sorted(set(re.findall(r"\{(\w+)\}", sentence)))
            sentences.append((name, sentence, variables))
            rule = f"broken({len(sentences) - 1}, v({', '.join(variables)})) :- {body}"
            free = choice and choice[: choice.rindex("}") + 1]
            return f"{free} :- {body}. {rule}, not {choice}." if choice else f"{rule}."

        sources = SourceReader().read(rule_files(puzzle, options or {}))
        text = "\n".join(LABELLED.sub(loosen, re.sub("#include.*", "", each.text)) for each in sources)
        self.control = clingo.Control(["--opt-mode=ignore", *constants], logger=lambda *_: None)
        self.control.add(text + ("" if puzzle.kind == "plain" else pyrunner.facts(puzzle)))
        self.control.ground([("base", [])])
        self.instances = {}
        for atom in self.control.symbolic_atoms.by_signature("broken", 2):
            index, values = atom.symbol.arguments
            name, sentence, variables = sentences[index.number]
            words = [sentences_of(sources).words(Term(str(each))) for each in values.arguments]
            key = key_of(name, sentence, dict(zip(variables, words, strict=True)))
            self.instances.setdefault(key, []).append(atom.symbol)

    def symbols(self, rule):
        return self.instances[key_of(rule.rule, rule.said.label.sentence, rule.said.words)]

    def is_given(self, literal):
        atom = not literal.startswith("not ") and self.control.symbolic_atoms[clingo.parse_term(literal)]
        return bool(atom) and atom.is_fact

    def can_hold(self, rules, literals):
        assumptions = [(symbol, False) for each in rules for symbol in self.symbols(each)]
        for literal in literals:
            symbol, holds = clingo.parse_term(literal.removeprefix("not ")), not literal.startswith("not ")
            atom = self.control.symbolic_atoms[symbol]
            if atom and atom.literal:
                assumptions.append((symbol, holds))
            elif holds:
                return False
        return self.control.solve(assumptions).satisfiable

    def check_steps(self, steps, known=()):
        """Each step must follow from just what it cites. Returns all that is then known."""
        known = set(known)
        for step in steps:
            assert set(step.premises) <= known
            if step.cases:
                refuted, left = step.cases
                assert (refuted.supposes, left.steps) == (opposite(left.supposes), ())
                assert step.conclusions == (left.supposes,)
                self.check_steps(refuted.steps, [*step.premises, refuted.supposes])
                assert refuted.steps[-1].conclusions == ()
            else:
                assert len(set(step.rules)) <= 4 or re.match(r"[A-Z][\w -]+: |Suppose.*A search", step.text)
                for denial in [[opposite(each)] for each in step.conclusions] or [[]]:
                    assert not self.can_hold(step.rules, [*step.premises, *denial]), step.text
            known.update(step.conclusions)
        return known

    def check_moves(self, moves, written=()):
        """Each move must be news, and follow from its rules and from premises that are on the board.

        Returns all that is then on the board.
        """
        written = set(written)
        for move in moves:
            assert move.conclusions
            assert written.isdisjoint(move.conclusions), move.text
            assert all(each in written or self.is_given(each) for each in move.premises), move.text
            for each in () if move.is_free else move.conclusions:
                assert not self.can_hold(move.rules, [*move.premises, opposite(each)]), move.text
            self.check_recalled(move, written)
            written.update(move.conclusions)
        return written

    def check_recalled(self, move, written):
        """A value that a move adds to its premises, to spare the reader a look, must have been said."""
        said = set(written)
        for step in move._told:
            recalled = {str(each) for each in step.in_short if each not in step.premises}
            assert all(map(self.is_given, recalled - said)), move.text
            said.update(map(str, step.conclusions))

    def check_words(self, moves):
        """With no search or technique to stand for them, the rules in its words must be enough.

        A chain, and a part that is cut off, quote their rule for one place only.
        """
        for move in moves:
            if not (move.technique or re.search("search|In the same way|cut off", move.text)):
                quoted = [each for each in move.rules if each.rule in ONE_VALUE or is_quoted(each, move.text)]
                for each in move.conclusions:
                    assert not self.can_hold(quoted, [*move.premises, opposite(each)]), move.text

    def check_hint(self, hint, written):
        """`written` is all that the learner's text says."""
        self.check_steps([*hint.earlier, hint.step], written)
        self.check_moves([hint.move] if hint.move else [], written)

    def check_conflict(self, conflict):
        assert not self.can_hold(conflict, [])
        # Instances that read alike cannot be told apart here, so they are left in.
        for spared in conflict:
            if len(self.symbols(spared)) == 1:
                rest = [each for each in conflict if each != spared]
                assert self.can_hold(rest, []) or any(len(self.symbols(e)) > 1 for e in rest)


def is_quoted(rule, text):
    """Whole, or as one of a list such as "Rows 1 and 4 hold 5 exactly once"."""
    if (rule.quoted or rule.text).rstrip(".") in text:
        return True
    wanted = stems(" ".join([*rule.said.label.parts[::2], *rule.said.words.values()]))
    return any(wanted <= stems(each) for each in re.split(r"[.:] ", text))


def stems(sentence):
    runs = (str(n) for a, b in re.findall(r"(\d+) to (\d+)", sentence) for n in range(int(a), int(b) + 1))
    plurals = {"has": "have", "is": "are", "box": "boxe"}
    return {plurals.get(each, each).rstrip("s") for each in (*re.findall(r"\w+", sentence.lower()), *runs)}


def opposite(literal):
    return literal.removeprefix("not ") if literal.startswith("not ") else f"not {literal}"


def every_step(steps):
    for step in steps:
        yield step
        for case in step.cases:
            yield from every_step(case.steps)
