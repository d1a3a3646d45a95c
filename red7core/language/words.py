"""The game's own words for rules, actions and who is winning."""

from collections.abc import Iterable, Sequence

from ..cards import Cards, Colour
from ..winning import counting, winning_seat

RULE_TITLES = {
    Colour.RED: "Highest card",
    Colour.ORANGE: "Most of one number",
    Colour.YELLOW: "Most of one colour",
    Colour.GREEN: "Most even cards",
    Colour.BLUE: "Most different colours",
    Colour.INDIGO: "Longest run",
    Colour.VIOLET: "Most cards below 4",
}

ACTIONS = {
    7: "move another card of your palette to the deck or the canvas",
    5: "play another card from your hand",
    3: "draw a card",
    1: "put a card from an opponent's palette on the deck",
}

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def plural(count: int, noun: str) -> str:
    """A count with its noun: `1 point`, `6 points`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listing(items: Iterable[str]) -> str:
    """Join words as a sentence would: `Ann, Bo and Cy`."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def sentence(text: str) -> str:
    """Open with a capital and close with a full stop, leaving the names inside as they are."""
    return f"{text[:1].upper()}{text[1:]}."


def holding(rule: Colour, palette: Cards) -> str:
    """What a palette has to show under a rule: `two 6s`, `the run 4-5-6`, `no even cards`."""
    cards = sorted(counting(rule, palette))
    if not cards:
        return {Colour.GREEN: "no even cards", Colour.VIOLET: "no cards below 4"}.get(rule, "no cards")
    top, count = cards[-1], len(cards)
    many, s = _COUNTS[count] if count < len(_COUNTS) else str(count), "" if count == 1 else "s"
    run = "-".join(str(card.number) for card in cards)
    return {
        Colour.RED: f"the {top.name}",
        Colour.ORANGE: f"{many} {top.number}{s}",
        Colour.YELLOW: f"{many} {top.colour} card{s}",
        Colour.GREEN: f"{many} even card{s}",
        Colour.BLUE: f"{many} colour{s}",
        Colour.INDIGO: f"the run {run}" if count > 1 else "a run of one",
        Colour.VIOLET: f"{many} card{s} below 4",
    }[rule]


def shortfall(rule: Colour, palettes: Sequence[Cards], seat: int, names: Sequence[str]) -> str:
    """Tell a seat why it is not winning: `Under blue, Wren has 3 colours to your 2.`"""
    yours, rival = counting(rule, palettes[seat]), winning_seat(rule, palettes)
    if rival is None or not yours:
        return f"Under {rule}, you have {holding(rule, palettes[seat])}."
    theirs, name = counting(rule, palettes[rival]), names[rival]
    if len(theirs) > len(yours):
        return f"Under {rule}, {name} has {_measure(rule, len(theirs))} to your {len(yours)}."
    beats = f"{name}'s {max(theirs).name} beats your {max(yours).name}"
    if rule is Colour.RED:
        return f"Under red, {beats}."
    return f"Under {rule}, you each have {_measure(rule, len(yours))}, and {beats}."


def standing(rule: Colour, palettes: Sequence[Cards], names: Sequence[str], you: int | None = None) -> str:
    """Say who is winning and why: `Wren leads with two 6s.`"""
    seat = winning_seat(rule, palettes)
    if seat is None:
        return f"Nobody leads: there are {holding(rule, frozenset())}."
    cards = counting(rule, palettes[seat])
    tied = sum(len(counting(rule, palette)) == len(cards) for palette in palettes) > 1
    tie = f"; the {max(cards).name} breaks the tie" if tied and rule is not Colour.RED else ""
    who = "You lead" if seat == you else f"{names[seat]} leads"
    return f"{who} with {holding(rule, palettes[seat])}{tie}."


def _measure(rule: Colour, count: int) -> str:
    """How much of what a rule counts, in a form that two palettes can share."""
    cards = plural(count, "card")
    return {
        Colour.ORANGE: f"{cards} of one number",
        Colour.YELLOW: f"{cards} of one colour",
        Colour.GREEN: plural(count, "even card"),
        Colour.BLUE: plural(count, "colour"),
        Colour.INDIGO: f"a run of {count}",
        Colour.VIOLET: f"{cards} below 4",
    }.get(rule, cards)


def uncapitalised(sentence: str) -> str:
    """A sentence as it reads inside another."""
    return sentence[:1].lower() + sentence[1:]
