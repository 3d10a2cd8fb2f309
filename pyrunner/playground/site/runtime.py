"""Pyodide: the release that a site runs on, with the hash of each file that the page may load."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from pyrunner.errors import PuzzleError
from pyrunner.language.messages import gettext

VERSION = "0.29.5"
HOST = "https://cdn.jsdelivr.net"
FOLDER = "runtime"
_CORE = {
    "pyodide.mjs": "510ca14305230018f50c40fb81be673afd68080e70ce7733fcce6600dd6a1714",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
}
_PLATFORM = "cp313-cp313-pyemscripten_2025_0_wasm32"
_WHEELS = {
    f"clingo-5.8.0-{_PLATFORM}.whl": "7ebbfbf4c5a5091ee43ef4291e0680e76af6283d993dd516f8469b791bb29c63",
    f"cffi-1.17.1-{_PLATFORM}.whl": "2c93a856325b97d30e1f9dfced3d1e490f256309b89edb65c505b2b5d737eaf5",
}
_LOCK = "pyodide-lock.json"


class Runtime(NamedTuple):
    address: str
    hashes: dict[str, str]
    copies: dict[str, bytes]
    """What the site itself must hold."""


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def runtime_in(folder: Path | None) -> Runtime:
    """With no folder, it is fetched from Pyodide's own host. A folder's wheels may be built locally."""
    if folder is None:
        return Runtime(f"{HOST}/pyodide/v{VERSION}/full/", {**_CORE, **_WHEELS}, {})
    try:
        packages = json.loads((folder / _LOCK).read_bytes())["packages"].values()
        locked = {each["file_name"]: each["sha256"] for each in packages}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise _unfit(folder / _LOCK) from None
    hashes = {**_CORE, **{name: locked.get(name, "") for name in _WHEELS}}
    copies = {name: (folder / name).read_bytes() for name in hashes if (folder / name).is_file()}
    for name, expected in hashes.items():
        if hash_of(copies.get(name, b"")) != expected:
            raise _unfit(folder / name)
    return Runtime(f"{FOLDER}/", hashes, {f"{FOLDER}/{name}": each for name, each in copies.items()})


def _unfit(file: Path) -> PuzzleError:
    return PuzzleError(
        gettext(
            "--runtime: {file} is missing, or is not that of Pyodide {version}."
            " Name the folder that holds the files of that release.",
            file=file,
            version=VERSION,
        )
    )
