"""Describes what programs can rely on: the API's signatures, each verb's options, and the JSON keys.

`python tests/surface.py > tests/released/N/surface.json` records it for a release.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import shlex
import tempfile
import typing
from pathlib import Path

import click

import pyrunner
from pyrunner import cli

FILES = {
    "loose.lp": "{ liar(P) } :- person(P).",
    "typo.lp": ":- visted(15).",
    "off.lp": "%@ well: Keep off 15.\n:- visited(15).",
}
COMMANDS = [
    "maze",
    "parade",
    "latin",
    "count maze",
    "facts liars",
    "list",
    "init maze mine",
    "lint maze --with typo.lp",
    "diff maze --with off.lp --without reachable",
    "check liars A",
    "hint maze",
    "explain liars",
    "explain parade",
    "explain maze --need bale=1",
    "draw liars -o a.svg",
    "generate liars -o a.toml",
    "worksheet liars -o sheets",
    "grade liars loose.lp",
    "learn",
]


def parameters(function):
    return {
        each.name: {
            "kind": each.kind.name,
            "default": None if each.default is each.empty else repr(each.default),
        }
        for each in inspect.signature(function).parameters.values()
        if not each.name.startswith("_")
    }


def keywords(function):
    """The names that `**options` stands for."""
    unpacked = typing.get_args(typing.get_type_hints(function).get("options"))
    return sorted(unpacked[0].__optional_keys__) if unpacked else []


def described(value):
    if inspect.isfunction(value):
        return {"parameters": parameters(value), "options": keywords(value)}
    if not inspect.isclass(value):
        return {}
    own = {
        name: member
        for base in value.__mro__
        if base.__module__.startswith("pyrunner")
        for name, member in vars(base).items()
        if name == "_repr_svg_" or not name.startswith("_")
    }
    fields = [each.name for each in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    return {
        "parameters": parameters(value.__init__),
        "bases": [
            each.__name__ for each in value.__mro__[1:] if each.__name__ in (*pyrunner.__all__, "Exception")
        ],
        "attributes": sorted(name for name in {*own, *fields} if not name.startswith("_")),
        "methods": {
            name: {"parameters": parameters(each)} for name, each in own.items() if inspect.isfunction(each)
        },
    }


def api():
    return {name: described(getattr(pyrunner, name)) for name in pyrunner.__all__}


def verbs():
    group = next(each for each in vars(cli).values() if isinstance(each, click.Group))
    context = click.Context(group)
    return {
        verb: {
            flag: {
                "is_flag": option.is_flag,
                "multiple": option.multiple,
                "required": option.required,
                "choices": list(getattr(option.type, "choices", ())),
            }
            for option in group.get_command(context, verb).params
            if isinstance(option, click.Option)
            for flag in option.opts
        }
        for verb in group.list_commands(context)
    }


def key_paths(value, path=""):
    """Each key with the type of its value, such as `.answers[].route[] str`. Cases nest without end."""
    if isinstance(value, dict) and path.count(".cases") < 2:
        return {found for key, each in value.items() for found in key_paths(each, f"{path}.{key}")}
    if isinstance(value, list) and value:
        return {found for each in value for found in key_paths(each, f"{path}[]")}
    return {f"{path} {type(value).__name__}"} if path.count(".cases") < 2 else set()


def json_keys():
    keys = {}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text)
        for command in COMMANDS:
            with contextlib.redirect_stdout(out := io.StringIO()):
                code = cli.run([*shlex.split(command), "--json"])
            keys[command] = {"exit": code, "keys": sorted(key_paths(json.loads(out.getvalue())))}
    return keys


if __name__ == "__main__":
    print(json.dumps({"api": api(), "verbs": verbs(), "json": json_keys()}, indent=1))
