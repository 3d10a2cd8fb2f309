"""Where to look, and by which rule. A rule's sentence names its place."""

from functools import partial

from pyrunner.language.grammar import joined
from pyrunner.language.voice import translated
from pyrunner.rules.deductions import Settling
from pyrunner.rules.reasons import Reason
from pyrunner.rules.reports import Effort
from pyrunner.tutor import phrases
from pyrunner.tutor.narrator import blamed, technique_name
from pyrunner.tutor.rule_words import rule_sentence, rule_sentences

_MOST_NAMED = 3


def _remoteness(technique: Reason, rule: Reason) -> tuple[bool, int]:
    """Least for a rule whose sentence names the same things as the technique's."""
    ours, theirs = (set(each.said.words.items() if each.said else ()) for each in (technique, rule))
    return not theirs, -len(ours & theirs)


def nudge_of(settling: Settling) -> str | None:
    last = settling.deduction
    if last.turn:
        return phrases.TRY_EACH_STEP(number=last.turn.number)
    hard = [each for each in (*settling.grounds, last) if each.effort > Effort.ONE_RULE]
    if (first := (*hard, last)[0]).technique:
        rules = [] if first.leans_on else sorted(first.aside, key=partial(_remoteness, first.technique))
        where = phrases.LOOK_AT_RULE(rule=rule_sentence(rules[0])) if rules else ""
        return joined(where, phrases.TRY_TECHNIQUE(name=translated(technique_name(first.technique))))
    if any(each.is_by_cases or each.is_a_search for each in hard):
        focus = last.cited[0] if last.effort == Effort.ONE_RULE and last.cited else settling.focus
        ends = (rule for step in hard for rule in [each.rule for each in step.nearest] or blamed(step))
        rules = [each for each in dict.fromkeys(ends) if each != focus][:_MOST_NAMED]
        return joined(
            phrases.TRY_EACH_CHOICE(rule=rule_sentence(focus)) if focus else phrases.TRY_A_CHOICE(),
            phrases.KEEP_IN_MIND(rules=rule_sentences(rules)) if rules else "",
        )
    # What is only ruled out, such as a mistake, may follow from a move that the learner has not seen.
    before = hard[:1] or [each for each in settling.grounds if each.is_last_choice][-1:]
    rules = [rule for each in (*before, last) for rule in each.cited]
    rules = rules or [rule for each in (*settling.grounds, *settling.unsaid) for rule in each.cited][-1:]
    if len(set(map(rule_sentence, rules))) > 1:
        return phrases.LOOK_AT_RULES(rules=rule_sentences(rules))
    return phrases.LOOK_AT_RULE(rule=rule_sentences(rules)) if rules else None
