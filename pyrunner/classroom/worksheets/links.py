"""A puzzle's address on a published site, and its QR code."""

from typing import NamedTuple
from urllib.parse import SplitResult, quote, urlsplit

from pyrunner.errors import PuzzleError
from pyrunner.language.characters import printable, shortened
from pyrunner.language.messages import gettext
from pyrunner.puzzles.fingerprint import fingerprint
from pyrunner.puzzles.kind import Puzzle

# The side of one square of a code. A photocopy blurs finer ones.
_MM_A_MODULE = 0.6
# The code of a longer address would not leave room to write beside it.
_MOST_CHARACTERS = 300
_UNQUOTED = "%/:?#[]@!$&'(),*+;="


class Link(NamedTuple):
    address: str
    code: str
    """As SVG."""
    side: float
    """Of the code and its white border, in millimetres."""


def site_at(url: str) -> SplitResult:
    """All in ASCII, since scanners guess differently at other characters."""
    if not (site := _web_address(url)):
        raise PuzzleError(
            gettext(
                '--link is "{url}", which is not a web address. Give the whole address of the site, starting'
                " with http:// or https://, as in https://example.org/class/.",
                url=printable(shortened(str(url))),
            )
        )
    if len(site.geturl()) > _MOST_CHARACTERS:
        raise PuzzleError(
            gettext(
                "--link is too long for a QR code on a sheet. Give an address of at most {most} characters.",
                most=_MOST_CHARACTERS,
            )
        )
    return site


def _web_address(url: object) -> SplitResult | None:
    if not isinstance(url, str):
        return None
    try:
        parts = urlsplit(url.strip())
        user, at, host = parts.netloc.rpartition("@")
        host = host.encode("idna").decode()
        site = urlsplit(quote(parts._replace(netloc=user + at + host).geturl(), safe=_UNQUOTED))
        is_a_host = site.hostname and site.port != 0 and quote(host, safe=":[]") == host
    except ValueError:
        return None
    return site if is_a_host and site.scheme in ("http", "https") else None


def link_to(puzzle: Puzzle, site: SplitResult) -> Link:
    import segno

    # The other parameters stay as they were spelt: decoding and encoding them again could change them.
    others = [each for each in site.query.split("&") if each and each.partition("=")[0] != "puzzle"]
    address = site._replace(query="&".join([*others, f"puzzle={fingerprint(puzzle)}"])).geturl()
    code = segno.make_qr(address, error="m")
    drawn = code.svg_inline(omitsize=True, light="white", svgclass=None, lineclass=None)
    return Link(address, drawn, round(code.symbol_size()[0] * _MM_A_MODULE, 1))
