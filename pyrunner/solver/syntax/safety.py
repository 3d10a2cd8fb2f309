"""Why a variable is unsafe, and what its author most likely meant."""

import re

from pyrunner.errors import RulesError
from pyrunner.language.grammar import joined
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import is_variable_slip
from pyrunner.rules.terms import STRING
from pyrunner.solver.syntax.spans import ParsedFile, spans_in

_ATOM = r"-?[a-z]\w*\s*\((?:[^()]|\([^()]*\))*\)"


def unsafe_variable(message: str, files: list[ParsedFile], facts: str) -> RulesError | None:
    notes = [line for line in message.splitlines() if line.endswith("is unsafe")]
    spans = [span for note in notes for span in spans_in(note, files)]
    named = sorted(
        (span for span in spans if re.fullmatch(r"_*[A-Z][\w']*|_", span.text)), key=lambda span: span.start
    )
    if not named:
        return None
    span, name = named[0], named[0].text
    if name == "_":
        mend = gettext(
            "Use _ only in a condition. Here, name a variable that a positive condition gives values to."
        )
        return span.file.source.error(
            span.start, span.end, gettext("_ is unsafe here: nothing says which values it takes."), mend
        )
    mend = gettext('Add a condition without "not" that lists them, such as thing({name}).', name=name)
    lower = name[0].lower() + name[1:]
    rule = spans_in(message, files)[0].text
    texts = [facts, *(file.scan.code for file in files)]
    is_a_constant = any(re.search(rf"[(,;]\s*{lower}\s*[,;)]", STRING.sub("", text)) for text in texts)
    others = re.findall(r"(?<![\w'])[A-Z][\w']*", STRING.sub("", rule))
    if near := next((each for each in others if is_variable_slip(name, each)), None):
        mend = gettext(
            "This rule has both {name} and {near}. If they are one thing, spell them the same.",
            name=name,
            near=near,
        )
    elif any(f'"{name}"' in text for text in texts):
        mend = gettext(
            'A capital letter makes a variable. For the name {name}, write "{name}" in double quotes.',
            name=name,
        )
    elif re.search(rf"[(,]\s*{lower}\s*[,)]", STRING.sub("", rule)):
        mend = gettext(
            "{name} is a variable, but {lower} in the same rule is a fixed name."
            " If they are one thing, write both the same way.",
            name=name,
            lower=lower,
        )
    elif scoped := _by_its_place(name, STRING.sub('""', rule)):
        mend = joined(
            scoped,
            gettext("For a constant, write {lower}.", lower=lower) if is_a_constant and len(name) > 1 else "",
        )
    elif ":-" not in rule or is_a_constant:
        mend = gettext(
            'A capital letter makes a variable. For a constant, write {lower} or "{name}".'
            ' For a variable, add a condition without "not" that lists them, such as thing({name}).',
            lower=lower,
            name=name,
        )
    return span.file.source.error(
        span.start,
        span.end,
        gettext("the variable {name} is unsafe: nothing says which values it takes.", name=name),
        mend,
    )


def _by_its_place(name: str, rule: str) -> str | None:
    word = re.compile(rf"(?<![\w']){re.escape(name)}(?![\w'])")
    negated = [each for each in re.findall(rf"\bnot\s+{_ATOM}", rule) if word.search(each)]
    if negated and len(word.findall(rule)) == 1:
        return gettext(
            '"not" gives no values. To ask this of each {name}, add a condition that lists them, such as'
            ' thing({name}). Only for "there is none at all", write {sub}.',
            name=name,
            sub=word.sub("_", negated[0]),
        )
    elements = [
        each
        for inside in re.findall(r"\{([^{}]*)\}", rule)
        for each in _elements(inside)
        if word.search(each)
    ]
    is_given = [bool(word.search(each.partition(":")[2])) for each in elements]
    is_outside = bool(word.search(re.sub(r"\{[^{}]*\}", "", rule)))
    if any(is_given) and is_outside:
        return gettext(
            "A condition inside braces gives {name} no values outside them."
            " Add one to the body, such as thing({name}).",
            name=name,
        )
    if any(is_given) and not all(is_given):
        return gettext(
            "A semicolon starts a new element, with its own {name} and its own condition."
            " Give each element a condition, or join conditions with a comma.",
            name=name,
        )
    body = re.sub(r"\{[^{}]*\}", "", rule).partition(":-")[2]
    if any(word.search(each) for each in re.findall(r":([^;]*)", body)):
        return gettext(
            'A colon in a body means "for all", and gives {name} no values outside it.'
            ' For "and", write a comma. Or put a condition such as thing({name}) at the start of the body.',
            name=name,
        )
    if any(word.search(each) for each in re.findall(rf"({_ATOM})\s*:(?![-~])", rule)):
        return gettext(
            "An atom before a colon gives no values to its variables."
            " Add a condition for {name} after the colon, or in the body, such as thing({name}).",
            name=name,
        )
    if elements and not is_outside and not any(is_given):
        return gettext(
            "Inside braces, a variable takes its values from after a colon, as in {{ chosen({name}) :"
            " thing({name}) }}.",
            name=name,
        )
    return None


def _elements(inside: str) -> list[str]:
    return re.split(r";(?![^()]*\))", inside)
