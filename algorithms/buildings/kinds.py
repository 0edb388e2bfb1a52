"""Building types, and the finer kinds of place that decide opening hours and beds. Every type is a kind too."""

from ..core.data_files import data_rows

_ROWS = data_rows(__file__, "kinds.csv")
KINDS = tuple(row["kind"] for row in _ROWS)
TYPES = tuple(dict.fromkeys(row["btype"] for row in _ROWS))
FUNCTIONS = ("home", "work", "social")
# By position in KINDS: a position in TYPES, and one in FUNCTIONS or -1 where nobody stays.
TYPE_OF_KIND = tuple(TYPES.index(row["btype"]) for row in _ROWS)
FUNCTION_OF_KIND = tuple(FUNCTIONS.index(row["function"]) if row["function"] else -1 for row in _ROWS)

_TYPE = {row["kind"]: row["btype"] for row in _ROWS}
HOME_TYPES = ("residential", "apartments", "house", "dormitory", "mixed")
HOME_KINDS = frozenset(kind for kind in KINDS if _TYPE[kind] in HOME_TYPES)
_SCHOOL_LEVELS = {"kindergarten", "primary", "junior_high", "senior_high"}
# Kinds that a second value may make more exact, with the types that it may choose from.
BROAD = {
    "residential": HOME_TYPES,
    "commercial": ("commercial", "office", "other"),
    "education": ("education",),
    "school": ("education",),
    "office": ("office",),
    "other": ("other", "office", "education", "commercial", "transport"),
    "transport": ("transport",),
}


def combine(main: str, second: str) -> str:
    """The kind of a building with two stated uses."""
    if main == "unknown" or second == "disused":
        return second
    if second in ("unknown", "ancillary") or _TYPE[main] == "ancillary":
        return main
    if (main in HOME_KINDS) != (second in HOME_KINDS):
        return main if _TYPE[main] == "dormitory" else "mixed"
    if main != second and {main, second} <= _SCHOOL_LEVELS:
        return "primary" if {main, second} == {"kindergarten", "primary"} else "school"
    if _TYPE[second] in BROAD.get(main, ()) and second not in ("education", "other"):
        return second
    return main


def overrule(built_as: str, used_as: str) -> str:
    """The kind of a building whose present use is stated. What it was built as can only make that more exact."""
    return (
        combine(used_as, built_as)
        if built_as == "disused" or used_as == "unknown" or ((built_as in HOME_KINDS) == (used_as in HOME_KINDS))
        else used_as
    )
