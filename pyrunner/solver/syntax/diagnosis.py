"""clingo's errors, put in plain words with the usual mend."""

import re

from pyrunner.errors import RulesError
from pyrunner.language.characters import printable
from pyrunner.language.grammar import joined, quoted
from pyrunner.language.messages import Message, gettext
from pyrunner.language.near_misses import did_you_mean
from pyrunner.language.patterns import regex
from pyrunner.solver.syntax.safety import unsafe_variable
from pyrunner.solver.syntax.spans import ParsedFile, Span, spans_in

_LONGEST_SEARCHED = 2000
_CLOSERS = {"(": ")", "{": "}", "[": "]"}
_FULL_STOP = regex(r"(?<!\.)\.(?!\.)")
_REMAINDER = Message("The remainder is written with a backslash, as in N \\ 2 = 0.")
# A comment that follows an operand and reads like the rest of a sum.
_PERCENT = regex(r"[\w)][ \t]*(%)[ \t]*(?:(?:[0-9]+|[A-Z][0-9]?)[ \t]*[-+*/).,;}]|\w+[ \t]*(?:[=<>]|!=))")
_HABITS = (
    (
        r"(?<![\w'])(?:mod|rem|MOD)(?=\s+[\w(])",
        Message("clingo has no such operator, and % starts a comment."),
        _REMAINDER,
    ),
    (
        r"[0-9]+\.[0-9]+",
        Message("clingo has only whole numbers."),
        Message("Use a smaller unit, so that no fraction is needed."),
    ),
    (
        r"(?<![\w'])0[0-9]+",
        Message("a number cannot start with 0."),
        Message('Drop the zeros, or quote it as a name: "007".'),
    ),
    (
        r"(?<![\w'])'[^'\n]*'",
        Message("single quotes do not make a string."),
        Message('Use double quotes, "like these".'),
    ),
    (
        r"=<|=>|\\=|/=",
        Message("this is not one of clingo's comparisons."),
        Message("They are =, !=, <, <=, > and >=."),
    ),
    (r"\\\+|!(?=\s*[a-z])", Message("this is not how clingo writes negation."), Message("Write: not.")),
    (r"//|/\*|#\s", Message("this is not how a comment starts."), Message("Start a comment with %.")),
    (
        r"<-|:=|:\s+-",
        Message('this is not how clingo writes "if".'),
        Message("Write :- with no space inside."),
    ),
    (
        r"&&|(?<![\w'])and(?![\w'(])",
        Message('this is not how clingo writes "and".'),
        Message("Put a comma between conditions."),
    ),
    (
        r"\|\||(?<![\w'])or(?![\w'(])",
        Message('a rule\'s body has no "or".'),
        Message("Write one rule for each alternative."),
    ),
)
_BRACES = r"\{[^{}]*\}"
# These trip clingo up some way after they start, so the whole statement is searched. Group 1 is the place.
_STATEMENT_HABITS = (
    (
        r"(```\w*)",
        Message("this is a Markdown fence, and not ASP."),
        Message("Delete the lines that start with ```."),
    ),
    (
        r"(?<![\w'#])(count|sum\+?|min|max|minimi[sz]e|maximi[sz]e)\s*\{(?![^{}]*\}\s*[\w.]*\s*:-)",
        Message("{word} needs a # before it."),
        Message("Write #{word}."),
    ),
    (
        r"\A\s*(show|const|include|defined)\s+[\w\"]",
        Message("{word} needs a # before it."),
        Message("Write #{word}."),
    ),
    (
        rf"\}}\s*(!?=|[<>]=?|==|[-+*])\s*(?:#(?:count|sum\+?|min|max)\s*)?{_BRACES}",
        Message("an aggregate cannot be compared with another, or used in arithmetic."),
        (
            Message(
                "Give each a variable first, as in A = #count {{ ... }}, B = #count {{ ... }}, and then"
                " write A {word} B."
            )
        ),
    ),
    (
        r"(?:#?(?:sum|count|min|max|minimi[sz]e|maximi[sz]e)|[\w=<>]|:-|,|\A)\s*(\[)[^\]]*[a-z][^\]]*\]",
        Message("square brackets are for clingo 3, or for a list, which ASP does not have."),
        Message(
            "Write a sum as #sum {{ Weight, Thing : condition }}, an objective as #minimize {{ Weight,"
            " Thing :"
            " condition }}, and a list as one fact for each member."
        ),
    ),
    (
        r"\w\([^()]*?(\[)",
        Message("ASP has no lists."),
        Message("Write one fact for each member, as in p(1). p(2)."),
    ),
    (
        r"\A\s*(#hide|#domain)\b",
        Message("{word} is for clingo 3."),
        Message("Delete it. Use #show, and give each variable its own condition."),
    ),
)


def _error(span: Span, cause: str, mend: str) -> RulesError:
    return span.file.source.error(span.start, span.end, cause, mend)


def syntax_error(file: ParsedFile, message: str) -> RulesError:
    masked = file.scan.masked
    spans = spans_in(message, [file])
    at = spans[0] if spans else Span(file, len(masked), len(masked))
    stops = [stop.end() for stop in _FULL_STOP.finditer(masked, 0, at.start + 1) if stop.end() <= at.start]
    statement_start = stops[-1] if stops else 0
    return (
        _percent_for_remainder(at, statement_start)
        or _habit_in_statement(at, statement_start)
        or _foreign_habit(at)
        or _capitalised_name(at)
        or _unbalanced_bracket(at, statement_start)
        or _missing_separator(at)
        or _unexpected(at, message)
    )


def _percent_for_remainder(at: Span, statement_start: int) -> RulesError | None:
    masked = at.file.scan.masked
    for found in _PERCENT.finditer(at.file.source.text, statement_start, at.start):
        if masked[found.start()] != " " and masked[found.start(1)] == " ":
            cause = gettext("% starts a comment, so clingo does not see the rest of this line.")
            return _error(Span(at.file, *found.span(1)), cause, _REMAINDER())
    return None


def _habit_in_statement(at: Span, statement_start: int) -> RulesError | None:
    masked = at.file.scan.masked
    stop = _FULL_STOP.search(masked, at.start)
    text = masked[statement_start : stop.end() if stop else len(masked)][:_LONGEST_SEARCHED]
    # A weak constraint's weight comes after its full stop, in square brackets.
    if weight := ":~" in masked[:statement_start] and re.match(r"\s*\[[^\]]*\]", text):
        text = " " * weight.end() + text[weight.end() :]
    for pattern, cause, mend in _STATEMENT_HABITS:
        if (found := re.search(pattern, text)) and statement_start + found.start(1) <= at.start + 1:
            span = Span(at.file, statement_start + found.start(1), statement_start + found.end(1))
            return _error(span, cause(word=found[1]), mend(word=found[1]))
    return None


def _foreign_habit(at: Span) -> RulesError | None:
    masked = at.file.scan.masked
    nearby = max(0, at.start - 80), at.end + 80
    for pattern, cause, mend in _HABITS:
        for found in re.compile(pattern).finditer(masked, *nearby):
            if found.start() <= at.start <= found.end() or (
                pattern[1] == "0" and found.end() + 1 == at.start
            ):
                return _error(Span(at.file, *found.span()), cause(), mend())
    return None


def _capitalised_name(at: Span) -> RulesError | None:
    masked = at.file.scan.masked
    for found in re.compile(r"(#const\s+|#show\s+)?(?<![\w'])([A-Z][\w']*)\s*(\()?").finditer(
        masked, max(0, at.start - 80), at.end + 80
    ):
        if (found[1] or found[3]) and found.start(2) <= at.start < found.end():
            name = found[2]
            cause = gettext("{name} starts with a capital letter, which makes it a variable.", name=name)
            mend = gettext(
                "Start the name of a predicate or a constant with a small letter: {name}.",
                name=name[0].lower() + name[1:],
            )
            return _error(Span(at.file, *found.span(2)), cause, mend)
    return None


def _unbalanced_bracket(at: Span, statement_start: int) -> RulesError | None:
    masked = at.file.scan.masked
    stop = _FULL_STOP.search(masked, at.start)
    opened: list[int] = []
    for found in re.compile(r"[(){}\[\]]").finditer(
        masked, statement_start, stop.end() if stop else len(masked)
    ):
        if found[0] in _CLOSERS:
            opened.append(found.start())
        elif not any(_CLOSERS[masked[each]] == found[0] for each in opened):
            mend = gettext("Remove it, or add its opening bracket.")
            if opened:
                mend = gettext(
                    "The bracket that is open here needs {closer}.", closer=_CLOSERS[masked[opened[-1]]]
                )
            return _error(
                Span(at.file, *found.span()), gettext("this {found} closes no bracket.", found=found[0]), mend
            )
        elif _CLOSERS[masked[opened[-1]]] == found[0]:
            opened.pop()
        else:
            break
    if not opened:
        return None
    bracket = masked[opened[-1]]
    mend = gettext("Add the closing bracket {closer} where it should end.", closer=_CLOSERS[bracket])
    return _error(
        Span(at.file, opened[-1], opened[-1] + 1),
        gettext("this {bracket} is never closed.", bracket=bracket),
        mend,
    )


def _missing_separator(at: Span) -> RulesError | None:
    masked = at.file.scan.masked
    before = masked[: at.start].rstrip()
    after_last = Span(at.file, len(before), len(before) + 1)
    at_end = not masked[at.start :].strip()
    if before.endswith(",") and (at_end or masked.startswith((":-", ".", "#show"), at.start)):
        mend = gettext("End the rule with a full stop in place of the comma.")
        return _error(
            Span(at.file, len(before) - 1, len(before)), gettext("nothing follows this comma."), mend
        )
    if not re.search(r"[\w)}\"'|]\Z", before[-1:]) or not (
        at_end or re.match(r"[\w{#:\"]", masked[at.start])
    ):
        return None
    if at_end or "\n" in masked[len(before) : at.start]:
        mend = gettext("End every fact and rule with a full stop. If the rule goes on below, add a comma.")
        return _error(after_last, gettext("a full stop is missing here."), mend)
    if masked[at.start] in "#:":
        return None
    mend = gettext("Put a comma between conditions or arguments, and a full stop between rules.")
    return _error(after_last, gettext("a comma or a full stop is missing here."), mend)


def _unexpected(at: Span, message: str) -> RulesError:
    if not at.text.strip():
        end = len(at.file.scan.masked.rstrip())
        mend = gettext("Finish the rule, and end it with a full stop.")
        return _error(Span(at.file, end, end + 1), gettext("the file ends in the middle of a rule."), mend)
    directives = ["#show", "#const", "#count", "#sum", "#min", "#max", "#minimize", "#maximize", "#defined"]
    if at.text.startswith("#") and "lexer error" in message:
        return _error(
            at,
            gettext("{text} is not a word that clingo knows.", text=quoted(at.text)),
            did_you_mean(at.text, directives),
        )
    expecting = re.search(r"expecting (.*)", message)
    mend = gettext("Look for a missing or an extra comma, bracket or full stop just before it.")
    if expecting:
        mend = joined(mend, gettext("It could take: {tokens}", tokens=expecting[1].lower()))
    return _error(at, gettext("clingo did not expect {text} here.", text=quoted(at.text)), mend)


def grounding_error(messages: list[str], files: list[ParsedFile], facts: str) -> RulesError:
    message = next((each for each in messages if "error" in each.partition("\n")[0]), messages[-1])
    spans = spans_in(message, files)
    if "unsafe" in message and (error := unsafe_variable(message, files, facts)):
        return error
    cause = printable(re.sub(r"^.*?error: ", "", message.partition("\n")[0]).rstrip(":"))
    if not spans:
        return RulesError(gettext("clingo cannot use these rules: {cause}.", cause=cause))
    mend = gettext("Remove this statement, or write it another way.")
    if "redefinition" in cause:
        mend = gettext("Keep one #const for each name. To try another value, use -c NAME=VALUE.")
    elif "cyclic" in cause:
        mend = gettext("Give one of these constants a plain value.")
    return _error(spans[0], f"{cause}.", mend)
