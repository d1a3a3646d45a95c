"""What the network is told about the table after a turn.

`tools/trainer/features.hpp` is its twin: change the two together, and train again.
"""

from typing import NamedTuple

from ...rules import Rules
from ..kernel.masks import (
    ALL,
    COUNT,
    OF_COLOUR,
    OF_NUMBER,
    RULES,
    beaters,
    builders,
    points,
    reach,
    strengths,
)
from ..kernel.turns import Spot
from .belief import Belief

UNIT = 32
"""An amount of 1. No amount is above 4."""
AMOUNTS = 134
CHOICES = (40, 16, 24, 10, 10) * 7 + (16, 16, 64, 64, 12, 4) + (12,) * 4 + (8, 8)
"""How many values each choice has."""
ABSENT = -1
"""The value of a choice about a seat that is empty."""

_SURE = 2 * UNIT
_MOST = 4 * UNIT


class Features(NamedTuple):
    """The network's inputs."""

    amounts: list[int]
    choices: list[int]
    piles: tuple[int, ...]


class Setting(NamedTuple):
    """What stays the same whichever turn is chosen. Seats are in the order of a spot's palettes."""

    rules: Rules
    hand_sizes: tuple[int, ...]
    needs: tuple[int, ...]
    """The points that each still needs; 1 in a game without scoring."""
    next_hand: Belief


class _Outlook(NamedTuple):
    """What the seven rules add up to, for the next player's turn and the mover's answer to it."""

    threats: list[int]
    """For each rule, the cards whose play puts the next player in the lead."""
    outrunners: list[int]
    """For each rule, the threats that no play of the mover's can top."""
    spoilers: int
    """Cards that are threats under every rule that the mover could now take by a discard alone."""
    crushers: int
    """Cards that outrun the mover under every rule that the mover holds a card for."""
    their_discards: int
    awkward: int
    """Those of their discards that the mover cannot answer by a play."""
    my_discards: int
    my_pairs: int
    """How many rules the mover could take by a play and a discard."""
    refuges: float
    """How many rules the mover could return to by a discard, less the chance that each is threatened."""


def describe(setting: Setting, spot: Spot, *, out: bool = False) -> Features:
    """Describe the spot that a turn leaves. A mover who is `out` has an empty hand and palette."""
    features = Features([], [], (spot.hand, *spot.palettes))
    hand, (mine, theirs, *_), belief, rules = spot.hand, spot.palettes, setting.next_hand, setting.rules
    too_low = 7 * mine.bit_count()
    drawers = hand >> too_low << too_low if rules.draw else 0
    outlook = _describe_rules(features, setting, spot, drawers)

    amounts, score = features.amounts, points(mine)[spot.rule]
    singles = outlook.threats[spot.rule] | outlook.their_discards
    stuck = _chance_stuck(belief, singles, outlook.threats)
    ending = stuck * score / 10, stuck * (score >= setting.needs[0])
    amounts += [
        int(chance * _SURE + 0.5) for chance in (stuck, *_escapes(belief, outlook, spot.rule), *ending)
    ]
    amounts += (belief.mass(singles) // 4, 3 * score, belief.pool_size)
    amounts += (UNIT * bool(spot.unseen_draws), UNIT * bool(spot.known_top), UNIT // 2 * drawers.bit_count())
    for number in OF_NUMBER:
        amounts += (belief.mass(number) // 2, UNIT * rules.actions * (hand & number).bit_count())
    if max(amounts) > _MOST:
        amounts[:] = [min(amount, _MOST) for amount in amounts]

    plays, discards = hand & builders(spot.rule, mine), outlook.my_discards
    empty = [ABSENT] * (4 - len(spot.palettes))
    features.choices.extend((
        min(discards.bit_count(), 3) * 4 + min(outlook.my_pairs, 3),
        min(plays.bit_count(), 3) * 4 + min((discards & ~plays).bit_count(), 3),
        min(hand.bit_count() + spot.unseen_draws, 7) * 8 + min(belief.hand_size, 7),
        min(mine.bit_count(), 7) * 8 + min(theirs.bit_count(), 7),
        (len(spot.palettes) - 2) * 4 + (3 if out else 1 + spot.winning if spot.blind else 0),
        rules.draw * 2 + rules.actions,
        *[rules.scoring * min(1 + need // 3, 11) for need in setting.needs], *empty,
        *[min(size, 7) for size in setting.hand_sizes[2:]], *empty,
    ))  # fmt: skip
    return features


def _describe_rules(features: Features, setting: Setting, spot: Spot, drawers: int) -> _Outlook:
    """For each rule: who leads, by how much, and what it would take to change that."""
    (amounts, choices, _), hand, (mine, theirs, *later) = features, spot.hand, spot.palettes
    lacks, mass = setting.next_hand.lacks, setting.next_hand.mass
    my_need, their_need = setting.needs[:2]
    scoring, empty = setting.rules.scoring, [ABSENT] * (2 - len(later))
    threats, outrunners, spoilers, crushers = [], [], ALL, ALL
    their_discards, awkward, my_discards, my_pairs, refuges = 0, 0, 0, 0, 0.0

    tallies = strengths(mine), strengths(theirs), strengths(mine | hand), points(mine), points(theirs)
    for rule, own, rival, full, my_points, their_points in zip(RULES, *tallies, strict=True):
        others = [strengths(palette)[rule] for palette in later]
        rest = max(others) if others else 0
        bar, their_bar = max(rival, rest), max(own, rest)
        current, leading, trailing = rule == spot.rule, own > bar, rival > their_bar
        colour = OF_COLOUR[rule]
        keys, lifts = hand & colour, hand & beaters(rule, mine, bar)
        threat = beaters(rule, theirs, their_bar)
        outrunner = beaters(rule, theirs, max(reach(rule, mine, hand), rest))
        threats.append(threat)
        outrunners.append(outrunner)
        if trailing:
            their_discards |= colour
            awkward |= 0 if lifts else colour
        if keys.bit_count() == 1:  # The one card that sets this rule cannot also be played.
            crushers &= beaters(rule, theirs, max(reach(rule, mine, hand ^ keys), rest))
        elif keys:
            crushers &= outrunner
        if leading and keys:
            my_discards |= keys
            spoilers &= threat
        elif keys and lifts and (keys | lifts).bit_count() > 1:
            my_pairs += 1

        depth = min(max(full // COUNT - bar // COUNT + 1, 0), 5)
        choices += (
            _margin(own, bar) * 4 + (3 if current else min(keys.bit_count(), 2)),
            (3 if leading else min(lifts.bit_count(), 2)) * 4 + bool(keys) * 2 + current,
            depth * 4 + (full % COUNT > bar % COUNT) * 2 + (current or keys > 0),
            *[_margin(other, max(own, rival)) for other in others], *empty,
        )  # fmt: skip

        has_key, outruns = 1 - lacks(colour), _SURE * (1 - lacks(outrunner))
        overtakes = 0 if trailing else _SURE * (1 - lacks(threat))
        refuge = _SURE - overtakes if leading and keys else 0
        refuges += refuge / _SURE
        amounts += (
            int(_SURE * has_key + 0.5) if trailing else 0,
            int(has_key * overtakes + 0.5),
            int(overtakes + 0.5) if current else 0,
            int(outruns + 0.5) if current else 0,
            0 if current else int(outruns * has_key + 0.5),
            int(outruns + 0.5) if keys else 0,
            int(refuge + 0.5),
            mass(colour) // 2,
            mass(builders(rule, theirs)) // 4,
            UNIT if leading and keys & drawers else 0,
            3 * my_points,
            3 * their_points,
            UNIT if scoring and my_points >= my_need else 0,
            UNIT if scoring and their_points >= their_need else 0,
        )
    return _Outlook(
        threats, outrunners, spoilers, crushers, their_discards, awkward, my_discards, my_pairs, refuges
    )


def _escapes(belief: Belief, outlook: _Outlook, rule: int) -> list[float]:
    """The chances that the next player lacks each kind of answer, from the mildest to the deadliest."""
    threats, outrunners, awkward = outlook.threats[rule], outlook.outrunners[rule], outlook.awkward
    singles = threats | outlook.their_discards
    kinds = (
        *(singles, threats, outlook.their_discards, threats & outlook.spoilers),
        *(outrunners & outlook.spoilers, outrunners & outlook.crushers, awkward),
        0 if outlook.my_discards else awkward,
        0 if outlook.my_discards or outlook.my_pairs else awkward,
        singles & ~awkward & ~outrunners,
    )
    pairs = [_lacks_pair(belief, outlook.outrunners, plays) for plays in (outlook.crushers, outlook.spoilers)]
    return [*map(belief.lacks, kinds), *pairs, outlook.refuges / 2]


def _lacks_pair(belief: Belief, outrunners: list[int], plays: int) -> float:
    """Roughly, the chance that the next player cannot both make one of some plays and outrun by a discard."""
    chance = 1.0
    if belief.hand_size > 1:
        for colour, cards in zip(OF_COLOUR, outrunners, strict=True):
            chance *= 1 - (1 - belief.lacks(colour)) * (1 - belief.lacks(cards & plays))
    return chance


def _margin(mine: int, theirs: int) -> int:
    """From 0 to 9: the lead in qualifying cards, within two either way, and who would win a tie."""
    lead = mine // COUNT - theirs // COUNT
    return (0 if lead < -2 else 8 if lead > 2 else 2 * lead + 4) + (mine % COUNT > theirs % COUNT)


def _chance_stuck(belief: Belief, singles: int, threats: list[int]) -> float:
    """Roughly, the chance that the next player has no card that wins alone, and no two that win together."""
    stuck = no_single = belief.lacks(singles)
    if belief.hand_size > 1 and no_single > 0:
        for colour, threat in zip(OF_COLOUR, threats, strict=True):
            keys, lifts = singles | colour, singles | (threat & ~colour)
            no_pair = belief.lacks(keys) + belief.lacks(lifts) - belief.lacks(keys | lifts)
            stuck *= min(max(no_pair / no_single, 0), 1)
    return stuck
