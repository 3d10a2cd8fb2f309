"""Checks the tutor's reasoning with a fresh clingo, and with none of the solver's code.

Each labelled constraint is rewritten as text, and an instance is known by the sentence that it gives.
"""

import re

import clingo

import pyrunner
from pyrunner.puzzles.options import rule_files
from pyrunner.rules.labels import Label
from pyrunner.rules.source_reader import SourceReader

LABELLED = re.compile(r"(?m)^%@ (\w+): (.*)\n(\{.*\} = 1 )?:-((?:.|\n)*?)\.$")


class Verifier:
    def __init__(self, puzzle, options=None):
        sentences = []

        def loosen(found):
            name, sentence, choice, body = found.groups()
            variables = sorted(set(re.findall(r"\{(\w+)\}", sentence)))
            sentences.append((name, sentence, variables))
            rule = f"broken({len(sentences) - 1}, v({', '.join(variables)})) :- {body}"
            return f"{choice[:-4]} :- {body}. {rule}, not {choice}." if choice else f"{rule}."

        sources = SourceReader().read(rule_files(puzzle, options or {}))
        text = "\n".join(LABELLED.sub(loosen, re.sub("#include.*", "", each.text)) for each in sources)
        self.control = clingo.Control(["--opt-mode=ignore"], logger=lambda *_: None)
        self.control.add(text + ("" if puzzle.kind == "plain" else pyrunner.facts(puzzle)))
        self.control.ground([("base", [])])
        self.instances = {}
        for atom in self.control.symbolic_atoms.by_signature("broken", 2):
            index, values = atom.symbol.arguments
            name, sentence, variables = sentences[index.number]
            words = [
                each.string if each.type == clingo.SymbolType.String else str(each)
                for each in values.arguments
            ]
            text = Label(name, sentence, 0, 0).filled(dict(zip(variables, words, strict=True)))
            self.instances.setdefault((name, text), []).append(atom.symbol)

    def can_hold(self, rules, literals):
        assumptions = [(symbol, False) for each in rules for symbol in self.instances[each.rule, each.text]]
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
                assert len(step.rules) <= 4
                for denial in [[opposite(each)] for each in step.conclusions] or [[]]:
                    assert not self.can_hold(step.rules, [*step.premises, *denial]), step.text
            known.update(step.conclusions)
        return known

    def check_moves(self, moves, written=()):
        """Each move must be news, and follow from its rules and what is written down. Returns all of that."""
        written = set(written)
        for move in moves:
            assert move.conclusions
            assert written.isdisjoint(move.conclusions), move.text
            for each in move.conclusions:
                assert not self.can_hold(move.rules, [*written, opposite(each)]), move.text
            written.update(move.conclusions)
        return written

    def check_hint(self, hint, written):
        """`written` is all that the learner's text says."""
        self.check_steps([*hint.earlier, hint.step], written)
        self.check_moves([hint.move] if hint.move else [], written)

    def check_conflict(self, conflict):
        assert not self.can_hold(conflict, [])
        # Instances that read alike cannot be told apart here, so they are left in.
        for spared in conflict:
            if len(self.instances[spared.rule, spared.text]) == 1:
                rest = [each for each in conflict if each != spared]
                assert self.can_hold(rest, []) or any(len(self.instances[e.rule, e.text]) > 1 for e in rest)


def opposite(literal):
    return literal.removeprefix("not ") if literal.startswith("not ") else f"not {literal}"


def every_step(steps):
    for step in steps:
        yield step
        for case in step.cases:
            yield from every_step(case.steps)
