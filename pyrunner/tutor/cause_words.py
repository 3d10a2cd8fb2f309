"""One literal's reason in words, with the literals that it goes on to."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from pyrunner.language.characters import shortened
from pyrunner.language.grammar import joined, listing
from pyrunner.language.messages import Message
from pyrunner.rules.causes import Condition, Justification, RuleInstance, Use
from pyrunner.rules.clauses import clause
from pyrunner.rules.labels import Said, case_of
from pyrunner.rules.terms import Literal, Term
from pyrunner.tutor import cause_phrases as phrases

_LONGEST_CODE = 90
_MOST_MEMBERS = 8


class Branch(NamedTuple):
    text: str
    rule: RuleInstance | None = None
    below: Sequence["Branch | Literal"] = ()


class CauseWords:
    def __init__(self, said: Callable[[Term, bool], Said | None], is_full: bool = False) -> None:
        self._said, self._most = said, 1 << 30 if is_full else _MOST_MEMBERS

    def _sentence(self, literal: Literal, opens: bool = False) -> str:
        said = None if _is_open(literal) else self._said(literal.atoms[0], literal.holds)
        return clause(said, opens) if said else ""

    def claim(self, reason: Justification, opens: bool = False) -> str:
        literal, atom = reason.literal, reason.literal.atoms[0]
        # The sentence for a false atom could speak of something that is not in the puzzle at all.
        if not literal.holds and reason.is_settled and (sentence := self._sentence(literal.opposite)):
            return phrases.NEVER_TRUE(atom=atom, sentence=sentence)
        if sentence := self._sentence(literal, opens):
            return phrases.WORDED(sentence=sentence, literal=literal)
        if _is_open(literal):
            return phrases.NONE_IS_TRUE(atom=atom)
        return (phrases.IS_TRUE if literal.holds else phrases.IS_FALSE)(atom=atom)

    def branch(self, reason: Justification, opens: bool = False) -> Branch:
        literal, use = reason.literal, reason.uses[0] if reason.uses else None
        is_worded = bool(self._sentence(literal)) and (literal.holds or not reason.is_settled)
        phrase, below = self._true(reason, is_worded) if literal.holds else self._false(reason)
        name, arity = literal.atoms[0].signature
        rule = use.instance if use else reason.near
        text = phrase(
            claim=self.claim(reason, opens),
            atom=literal.atoms[0],
            it=literal.atoms[0] if is_worded else phrases.IT(),
            place=_cited(rule) if rule else "",
            fails=self.fails(use) if use and not literal.holds else "",
            predicate=f"{name}/{arity}",
        )
        if reason.similar:
            phrase_of_similar = phrases.OTHER_PREDICATE if reason.is_undefined else phrases.NEAREST_ATOM
            text = joined(
                text, phrase_of_similar(predicates=listing(reason.similar, "or"), atom=reason.similar[0])
            )
        if use and phrase == phrases.ONE_WAY:
            text = joined(text, _also(use))
        return Branch(text, rule if "{place}" in phrase.english else None, below)

    def _true(self, reason: Justification, is_worded: bool) -> tuple[Message, Sequence[Branch | Literal]]:
        if reason.by == "typed":
            return phrases.AS_TYPED, ()
        rule, below = reason.uses[0].instance, list(self._holding(reason.uses[0]))
        if reason.is_guess:
            return phrases.TAKEN_AS_TRUE, reason.needs
        if reason.by == "fact" and rule.head == "external":
            return phrases.SET_EXTERNAL, ()
        if reason.by == "fact" and rule.file:
            return phrases.WORDED_FACT if is_worded else phrases.FACT, ()
        if reason.by == "fact":
            return phrases.WORDED_GIVEN if is_worded else phrases.GIVEN, ()
        if reason.is_saturated:
            return phrases.SATURATED, below
        if rule.head == "disjunction":
            return phrases.ONE_HEAD_BECAUSE if below else phrases.ONE_HEAD, below
        if reason.by == "choice":
            return phrases.CHOSEN_BECAUSE if below else phrases.CHOSEN, below
        return phrases.DERIVED_BECAUSE if below else phrases.DERIVED, below

    def breach(self, use: Use, phrase: Message) -> Branch:
        """Why a constraint's body holds."""
        return Branch(
            phrase(place=use.instance.place),
            use.instance if "{place}" in phrase.english else None,
            list(self._holding(use)),
        )

    def _holding(self, use: Use) -> Iterator[Branch | Literal]:
        """The parts of a body that holds."""
        for each in use.conditions:
            if each.form == "atom" or (each.form == "none" and each.is_negated):
                yield from each.needs
            else:
                text = phrases.HOLDS_AS(condition=_asked(each), finding=self.finding(each))
                yield Branch(text, use.instance, each.needs)

    def _false(self, reason: Justification) -> tuple[Message, Sequence[Branch | Literal]]:
        if reason.by == "typed":
            return phrases.AS_TYPED, ()
        if reason.near:
            return phrases.OTHER_ATOMS, ()
        if reason.by == "no_rule":
            return phrases.NO_PREDICATE if reason.is_undefined else phrases.NO_RULE, ()
        if reason.is_cut:
            return phrases.ENDLESS, ()
        if reason.by == "loop":
            uses = sorted(
                reason.uses, key=lambda each: (each.gives != reason.literal.atoms[0], bool(_needs(each)))
            )
            return phrases.CIRCLE, self._ways(uses, phrases.IN_CIRCLE)
        if reason.by == "not_chosen":
            return (phrases.TAKEN_AS_FALSE, reason.needs) if reason.is_guess else (phrases.NOT_CHOSEN, ())
        if len(ways := self._ways(reason.uses, phrases.WAY)) > 1:
            return phrases.EACH_WAY, ways
        single = {"external": phrases.UNSET_EXTERNAL, "minimal": phrases.ONLY_OTHER_HEAD}
        return single.get(reason.by, phrases.ONE_WAY), reason.needs

    def _ways(self, uses: Sequence[Use], phrase: Message) -> list[Branch]:
        """Instances of one rule that fail in the same way are told once."""
        alike: dict[tuple[Term, str, str], list[Use]] = {}
        for use in sorted(uses, key=lambda each: not each.is_nearest):
            alike.setdefault((use.gives, use.instance.place, self.fails(use)), []).append(use)
        ways = []
        for (atom, _, fails), (use, *others) in alike.items():
            place, values = _cited(use.instance), case_of(use.instance.values)
            # An atom shows its own values.
            if values and not others and use.conditions and use.conditions[-1].form != "atom":
                place = phrases.WITH_VALUES(place=place, values=values)
            text = (phrases.NEAREST_WAY if use.is_nearest else phrase)(atom=atom, place=place, fails=fails)
            ways.append(
                Branch(joined(text, _also(use) if use.is_nearest else ""), use.instance, _needs(use, *others))
            )
        return ways

    def fails(self, use: Use) -> str:
        if not use.conditions:
            return phrases.IS_EXTERNAL() if use.instance.head == "external" else phrases.IS_BROKEN()
        if (last := use.conditions[-1]).holds:
            return phrases.HAS_OTHER_HEAD()
        if last.form == "atom":
            return phrases.NEEDS(condition=_asked(last))
        if not last.code:
            return phrases.NO_INSTANCE()
        findings = reduce(
            lambda first, second: phrases.BOTH(first=first, second=second), map(self.finding, use.conditions)
        )
        return phrases.NEEDS_BUT(condition=_asked(last), finding=findings)

    def finding(self, condition: Condition) -> str:
        members = listing(
            (f"({each})" if _is_tuple(each) else each for each in condition.members), most=self._most
        )
        match condition.form:
            case "comparison":
                return condition.found if condition.holds else phrases.COMPARISON_FAILS(found=condition.found)
            case "range":
                interval = "..".join(value for _, value in condition.bounds)
                return (phrases.IS_IN if condition.holds else phrases.IS_NOT_IN)(
                    value=condition.found, interval=interval
                )
            case "undefined":
                return phrases.NO_RESULT()
            case "no_values":
                return phrases.NO_VALUES()
            case "all":
                return phrases.CASES_FAIL(members=members) if condition.members else phrases.EVERY_CASE()
            case "none":
                return phrases.THERE_IS(members=members) if members else phrases.THERE_IS_NONE()
        total = phrases.TOTALS[condition.form](total=condition.found)
        if condition.is_partial:
            return (phrases.TOTAL_FROM_SOME if members else phrases.TOTAL_ANYWAY)(
                total=total, members=members
            )
        return (phrases.TOTAL_FROM if condition.members else phrases.TOTAL_OF_NOTHING)(
            total=total, members=members
        )

    def dropped(self, condition: Condition) -> str:
        """Why a part fails whatever is chosen."""
        if condition.form == "atom" and (literal := condition.literal):
            return (phrases.NEVER_DERIVED if literal.holds else phrases.ALWAYS_TRUE)(atom=literal.atoms[0])
        if not condition.code:
            return (
                phrases.HEAD_HAS_NO_RESULT() if condition.form == "undefined" else phrases.NO_VALUES_AT_ALL()
            )
        if condition.form in ("comparison", "range"):
            return self.finding(condition)
        return phrases.PART_FAILS(condition=_asked(condition), finding=self.finding(condition))


def _is_open(literal: Literal) -> bool:
    return Term("_") in literal.atoms[0].arguments


def _is_tuple(member: str) -> bool:
    return len(Term(f"({member})").arguments) != 1


def _asked(condition: Condition) -> str:
    return str(condition.literal) if condition.literal else f"`{shortened(condition.code, _LONGEST_CODE)}`"


def _cited(rule: RuleInstance) -> str:
    return (
        phrases.CITED(place=rule.place, sentence=rule.sentence.rstrip(".。")) if rule.sentence else rule.place
    )


def _needs(*uses: Use) -> list[Literal]:
    return list(dict.fromkeys(need for use in uses for each in use.conditions for need in each.needs))


def _also(use: Use) -> str:
    plain = (each for each in use.also_lacks if (not _is_open(each.literal) if each.literal else each.code))
    others = listing(map(_asked, plain), most=4)
    return phrases.ALSO_LACKS(conditions=others) if others else ""
