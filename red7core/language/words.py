"""The game's own words: colours, cards, rules, actions, and who is winning."""

from collections.abc import Iterable, Sequence
from functools import reduce

from ..cards import Card, Cards, Colour, highest_first
from ..message import Message, Text, _, ngettext, pgettext
from ..winning import counting, winning_seat

COLOUR_NAMES = {
    Colour.RED: pgettext("colour", "red"),
    Colour.ORANGE: pgettext("colour", "orange"),
    Colour.YELLOW: pgettext("colour", "yellow"),
    Colour.GREEN: pgettext("colour", "green"),
    Colour.BLUE: pgettext("colour", "blue"),
    Colour.INDIGO: pgettext("colour", "indigo"),
    Colour.VIOLET: pgettext("colour", "violet"),
}

RULE_NAMES = {
    Colour.RED: pgettext("a rule", "highest card"),
    Colour.ORANGE: pgettext("a rule", "most of one number"),
    Colour.YELLOW: pgettext("a rule", "most of one colour"),
    Colour.GREEN: pgettext("a rule", "most even cards"),
    Colour.BLUE: pgettext("a rule", "most different colours"),
    Colour.INDIGO: pgettext("a rule", "longest run"),
    Colour.VIOLET: pgettext("a rule", "most cards below 4"),
}
RULE_TITLES = {rule: Message("{Name}", {"name": name}) for rule, name in RULE_NAMES.items()}
"""The same with a capital, to stand alone."""

RULE_LABELS = {
    Colour.RED: pgettext("a rule in up to 8 letters", "Highest"),
    Colour.ORANGE: pgettext("a rule in up to 8 letters", "Number"),
    Colour.YELLOW: pgettext("a rule in up to 8 letters", "Colour"),
    Colour.GREEN: pgettext("a rule in up to 8 letters", "Evens"),
    Colour.BLUE: pgettext("a rule in up to 8 letters", "Variety"),
    Colour.INDIGO: pgettext("a rule in up to 8 letters", "Run"),
    Colour.VIOLET: pgettext("a rule in up to 8 letters", "Low"),
}

PRESET_NAMES = {
    "standard": pgettext("rule set", "Standard"),
    "quick": pgettext("rule set", "Quick"),
    "advanced": pgettext("rule set", "Advanced"),
    "actions": pgettext("rule set", "Actions"),
}

# Translators: English spells out a small count of cards, as in "two 6s". A digit will do.
_SMALL_COUNTS = {
    2: pgettext("a count of cards", "two"),
    3: pgettext("a count of cards", "three"),
    4: pgettext("a count of cards", "four"),
    5: pgettext("a count of cards", "five"),
    6: pgettext("a count of cards", "six"),
    7: pgettext("a count of cards", "seven"),
}


def card_name(card: Card) -> Message:
    """A card on its own: `red 7`."""
    name = pgettext(
        "a card's name", "{colour} {number}", colour=COLOUR_NAMES[card.colour], number=card.number
    )
    return name.about(card)


def the_card(card: Card) -> Message:
    """A card inside a sentence: `the red 7`."""
    colour = COLOUR_NAMES[card.colour]
    return pgettext("a card's name", "the {colour} {number}", colour=colour, number=card.number).about(card)


def card_row(cards: Cards) -> Text:
    """Cards that a page draws side by side after a sentence. As plain text they are `(R7 O6)`."""
    row = " ".join(map(str, highest_first(cards)))
    return Message("({row})", {"row": row}, subject=cards) if cards else ""


def rules_name(rules: object) -> Message:
    """A rule set, or its text form, as a player calls it."""
    switches, _mark, target = str(rules).partition("+target")
    name = PRESET_NAMES.get(switches, pgettext("rule set", "Custom"))
    # Translators: a rule set and the score that wins, such as "Standard, to 15".
    return _("{rules}, to {target}", rules=name, target=int(target)) if target else name


def points(count: int) -> Message:
    """`1 point`, `6 points`."""
    return ngettext("{count} point", "{count} points", count)


def whole_percent(share: float) -> int:
    """A share from 0 to 1 in whole per cent, never rounded to a certainty that it is not."""
    return min(max(round(100 * share), int(share > 0)), 99 + (share >= 1))


def percent(share: float) -> Message:
    """`19%`."""
    return _("{number}%", number=whole_percent(share))


def grouped(number: int) -> Text:
    """A number below a million, with its thousands set apart: `1,540`."""
    if number < 1000:
        return str(number)
    digits = str(number)
    return pgettext("a number", "{thousands},{units}", thousands=digits[:-3], units=digits[-3:])


def listing(items: Iterable[Text]) -> Text:
    """Names in a row: `Ann, Bo and Cy`."""
    *rest, last = list(items) or [""]
    return pgettext("a list", "{first} and {last}", first=series(rest), last=last) if rest else last


def series(items: Iterable[Text]) -> Text:
    """Names or labels with only commas between them. Empty ones are left out."""
    return reduce(
        lambda first, then: pgettext("a list", "{first}, {then}", first=first, then=then),
        [item for item in items if item] or [""],
    )


def sentences(*whole: Text) -> Text:
    """Whole sentences one after another. Empty ones are left out."""
    return reduce(
        lambda first, then: pgettext("two sentences in a row", "{first} {then}", first=first, then=then),
        [sentence for sentence in whole if sentence] or [""],
    )


def holding(rule: Colour, palette: Cards) -> Message:
    """What a palette has to show under a rule: `two 6s`, `the run 4-5-6`, `no even cards`."""
    cards = sorted(counting(rule, palette))
    if not cards:
        nothing = {Colour.GREEN: _("no even cards"), Colour.VIOLET: _("no cards below 4")}
        return nothing.get(rule, _("no cards"))
    top, count = cards[-1], len(cards)
    many = _SMALL_COUNTS.get(count, count)
    match rule:
        case Colour.RED:
            return the_card(top)
        case Colour.ORANGE:
            return ngettext("one {number}", "{many} {number}s", count, many=many, number=top.number)
        case Colour.YELLOW:
            colour = COLOUR_NAMES[top.colour]
            return ngettext("one {colour} card", "{many} {colour} cards", count, many=many, colour=colour)
        case Colour.GREEN:
            return ngettext("one even card", "{many} even cards", count, many=many)
        case Colour.BLUE:
            return ngettext("one colour", "{many} colours", count, many=many)
        case Colour.INDIGO:
            run = "-".join(str(card.number) for card in cards)
            return _("the run {numbers}", numbers=run) if count > 1 else _("a run of one")
        case Colour.VIOLET:
            return ngettext("one card below 4", "{many} cards below 4", count, many=many)


def tally(rule: Colour, cards: Cards) -> Message:
    """The cards that count under a rule, in a word or two: `3 even`, `run of 4`."""
    count = len(cards)
    if not cards:
        return pgettext("cards that count", "none count")
    # Translators: each tally stands beside a palette, and has room for about 11 letters.
    return {
        Colour.RED: pgettext("cards that count", "top card {number}", number=max(cards).number),
        Colour.ORANGE: ngettext("{count} of a kind", "{count} of a kind", count),
        Colour.YELLOW: ngettext("{count} of a colour", "{count} of a colour", count),
        Colour.GREEN: ngettext("{count} even", "{count} even", count),
        Colour.BLUE: ngettext("{count} colour", "{count} colours", count),
        Colour.INDIGO: pgettext("cards that count", "run of {length}", length=count),
        Colour.VIOLET: ngettext("{count} below 4", "{count} below 4", count),
    }[rule]


def shortfall(rule: Colour, palettes: Sequence[Cards], seat: int, names: Sequence[Text]) -> Message:
    """Tell a seat why it is not winning: `Under blue, Fox has 3 colours to your 2.`"""
    yours, rival, colour = counting(rule, palettes[seat]), winning_seat(rule, palettes), COLOUR_NAMES[rule]
    if rival is None or not yours:
        return _("Under {rule}, you have {holding}.", rule=colour, holding=holding(rule, palettes[seat]))
    theirs = counting(rule, palettes[rival])
    facts = {"rule": colour, "name": names[rival], "measure": _measure(rule, len(theirs))}
    if len(theirs) > len(yours):
        return _("Under {rule}, {name} has {measure} to your {yours}.", **facts, yours=len(yours))
    facts |= {"theirs": card_name(max(theirs)), "yours": card_name(max(yours))}
    if rule is Colour.RED:
        return _("Under {rule}, {name}'s {theirs} beats your {yours}.", **facts)
    return _("Under {rule}, you each have {measure}, and {name}'s {theirs} beats your {yours}.", **facts)


def standing(
    rule: Colour, palettes: Sequence[Cards], names: Sequence[Text], you: int | None = None
) -> Message:
    """Say who is winning and why: `Fox leads with two 6s.`"""
    seat = winning_seat(rule, palettes)
    if seat is None:
        return _("Nobody leads: there are {holding}.", holding=holding(rule, frozenset()))
    cards = counting(rule, palettes[seat])
    facts = {"name": names[seat], "holding": holding(rule, palettes[seat]), "card": the_card(max(cards))}
    tied = sum(len(counting(rule, palette)) == len(cards) for palette in palettes) > 1
    if not tied or rule is Colour.RED:
        return (
            _("You lead with {holding}.", **facts)
            if seat == you
            else _("{name} leads with {holding}.", **facts)
        )
    if seat == you:
        return _("You lead with {holding}; {card} breaks the tie.", **facts)
    return _("{name} leads with {holding}; {card} breaks the tie.", **facts)


def _measure(rule: Colour, count: int) -> Message:
    """How much of what a rule counts, in words that fit any palette."""
    match rule:
        case Colour.RED:
            return ngettext("{count} card", "{count} cards", count)
        case Colour.ORANGE:
            return ngettext("{count} card of one number", "{count} cards of one number", count)
        case Colour.YELLOW:
            return ngettext("{count} card of one colour", "{count} cards of one colour", count)
        case Colour.GREEN:
            return ngettext("{count} even card", "{count} even cards", count)
        case Colour.BLUE:
            return ngettext("{count} colour", "{count} colours", count)
        case Colour.INDIGO:
            return _("a run of {length}", length=count)
        case Colour.VIOLET:
            return ngettext("{count} card below 4", "{count} cards below 4", count)
