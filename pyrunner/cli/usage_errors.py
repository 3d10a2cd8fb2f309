"""click's complaints about a command line, in our words, so that they have translations."""

import re

import click

from pyrunner.language.grammar import listing, quoted
from pyrunner.language.messages import gettext
from pyrunner.language.near_misses import did_you_mean


def usage_error(error: click.UsageError) -> str:
    context = error.ctx
    if isinstance(error, click.NoSuchOption) and context:
        known = [
            flag for each in context.command.get_params(context) for flag in each.opts if flag[:2] == "--"
        ]
        mend = did_you_mean(error.option_name, known)
        return gettext("there is no option {option}. {mend}", option=error.option_name, mend=mend)
    if isinstance(error, click.BadOptionUsage):
        if "does not take" in error.message:
            return gettext("{option} takes no value. Leave that out.", option=error.option_name)
        return gettext("{option} needs a value after it.", option=error.option_name)
    if isinstance(error, click.BadParameter) and (parameter := error.param):
        name = (
            max(parameter.opts, key=len)
            if isinstance(parameter, click.Option)
            else parameter.human_readable_name
        )
        if isinstance(error, click.MissingParameter):
            return gettext("{name} is missing.", name=name)
        return _wanted(name, parameter.type) or error.format_message()
    if extra := re.match(r"Got unexpected extra arguments? \((.*)\)", error.message, re.S):
        return gettext("{words} is more than this verb takes. Leave it out.", words=quoted(extra[1]))
    return error.format_message()


def _wanted(name: str, kind: object) -> str:
    if isinstance(kind, click.Choice):
        return gettext("{option} takes {choices}.", option=name, choices=listing(kind.choices, "or"))
    if isinstance(kind, click.IntRange):
        return gettext(
            "{option} takes a whole number, {first} to {last}.", option=name, first=kind.min, last=kind.max
        )
    if kind is click.INT:
        return gettext("{option} takes a whole number.", option=name)
    return gettext("{option} takes a number.", option=name) if kind is click.FLOAT else ""
