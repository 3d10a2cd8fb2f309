"""The colours, lines and small drawings that marks are made of. Shapes differ, so colour is never needed."""

INK = "#1f2933"
FAINT = "#9aa5b1"
PAPER = "#ffffff"
ACCENT = "#b23c0b"
SKIN = "#fde9dc"
ANSWER = "#1d4ed8"
_STRAW = "#e9c46a"
_WOOD = "#7a4a1e"

# Each is clearly lighter or darker than the ones next to it, so that they differ in greyscale too.
PALETTE = ("#fdf0b0", "#5b9bd9", "#9c2f2a", "#a5dba0", "#33245e", "#f0a050", "#2f7d62", "#e6d0f2")

LINES: dict[str, dict[str, object]] = {
    "grid": {"stroke": "#7b8794", "stroke_width": 1.5},
    "edge": {"stroke": "#3e4c59", "stroke_width": 2.5},
    "wall": {"stroke": INK, "stroke_width": 4, "stroke_linecap": "square"},
    "answer": {"stroke": ANSWER, "stroke_width": 7, "stroke_linecap": "round"},
    "double": {"stroke": ANSWER, "stroke_width": 3.5},
    "arrow": {"stroke": ANSWER, "stroke_width": 2.5},
}
ROADS: dict[str, dict[str, object]] = {
    "plain": {"stroke": FAINT, "stroke_width": 3},
    "answer": {"stroke": ACCENT, "stroke_width": 9, "stroke_linecap": "round"},
    "stray": {"stroke": ANSWER, "stroke_width": 9, "stroke_dasharray": "10 6"},
}

Stroke = tuple[str, str, str]
"""A path within 13 of the origin, with its fill and its outline."""

ICONS: dict[str, tuple[Stroke, ...]] = {
    "scarecrow": (
        ("M-1 4h2v9h-2ZM-13 -0.2h26v1.6h-26Z", _WOOD, "none"),
        ("M-10 -1.5h20v4.5h-6l1 5.5h-10l1 -5.5h-6Z", "#3b6fb6", INK),
        ("M-4 -5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0", PAPER, INK),
        ("M-2.3 -5.4h1.2v1.2h-1.2ZM1.1 -5.4h1.2v1.2h-1.2Z", INK, "none"),
        ("M-9 -7L0 -13L9 -7Z", _STRAW, INK),
    ),
    "bale": (
        ("M-7 -7Q0 -9.5 7 -7C13 -6 13 6 7 7Q0 9.5 -7 7Z", _STRAW, INK),
        ("M-2 -8.2q4 8.2 0 16.4h1.8q4 -8.2 0 -16.4ZM4 -7.8q4 7.8 0 15.6h1.8q4 -7.8 0 -15.6Z", _WOOD, "none"),
        ("M-7 -7a4.6 7 0 1 0 0 14a4.6 7 0 1 0 0 -14", "#fbefc8", INK),
        ("M-7 -7v14M-11 -3.5l8 7M-11 3.5l8 -7", "none", _WOOD),
    ),
    "crow": (
        ("M-13 -6L-7.5 -8.5C-6 -12 0 -11.5 0 -6C5 -4 8 1 13 6L11 8L4 5C-4 7 -8 1 -7.5 -4.5Z", INK, INK),
        ("M-2 5v6h-3M2 5v6h-3", "none", INK),
        ("M-5.4 -7.2a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0", PAPER, "none"),
        ("M-3 -2Q-1 3 6 3", "none", FAINT),
    ),
}
SHAPES = (
    "M0 -8L8 7H-8Z",
    "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0",
    "M0 -8.5L8 0L0 8.5L-8 0Z",
    "M-6.5 -6.5h13v13h-13Z",
    "M0 -9L2.4 -3L8.6 -2.8L3.8 1.3L5.3 7.4L0 4L-5.3 7.4L-3.8 1.3L-8.6 -2.8L-2.4 -3Z",
    "M-2.5 -8h5v5.5h5.5v5h-5.5v5.5h-5v-5.5h-5.5v-5h5.5Z",
    "M0 8L8 -7H-8Z",
)
SHAPE_FILLS = ("#2f855a", "#f6d365", INK, PAPER, "#7fb3e6")


def colour_of(name: str) -> str:
    import webcolors

    if name == "none":
        return name
    if name[0].isalpha():
        return INK if name == "black" else str(webcolors.name_to_hex(name))
    return PALETTE[(int(name) - 1) % len(PALETTE)]


def ink_on(fill: str, usual: str = INK) -> str:
    red, green, blue = bytes.fromhex(fill.replace("none", PAPER)[1:])
    return PAPER if 0.3 * red + 0.59 * green + 0.11 * blue < 115 else usual
