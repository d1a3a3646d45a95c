"""Works out the network's inputs, which `inputs` names and explains.

`tools/trainer/features.hpp` is its twin: change the two together, and train again.
"""

from collections.abc import Iterator
from itertools import chain
from math import fsum
from typing import NamedTuple

from ...rules import Rules
from ..kernel.masks import COUNT, OF_COLOUR, OF_NUMBER, RULES, bars, beaters, builders, points, strengths
from ..kernel.turns import Spot
from . import inputs
from .belief import Belief
from .inputs import ABSENT, UNIT
from .ways_to_lead import FIVES, ONES, SEVENS, WaysToLead

_SURE = 2 * UNIT
"""The amount that stands for a chance of 1."""
_MOST = 4 * UNIT
_NO_LATER_PLAYER = (0,) * (7 * len(inputs.LaterUnderRule._fields) + len(inputs.LaterTurn._fields))
_NO_ACTIONS = (0,) * len(inputs.Actions._fields)

_Amounts = tuple[float, ...]


class Features(NamedTuple):
    """The values of the network's inputs."""

    amounts: list[int]
    choices: list[int]
    piles: tuple[int, ...]


class Setting(NamedTuple):
    """What stays the same whichever turn is chosen."""

    rules: Rules
    needs: tuple[int, ...]
    """The points that each player still needs, in the order of a spot's palettes; 1 without scoring."""
    hands: tuple[Belief, ...]
    """A belief about each opponent who is still in, the next player first."""


def describe(setting: Setting, spot: Spot, *, out: bool = False) -> Features:
    """Describe the spot that a turn leaves. A mover who is `out` has an empty hand and palette."""
    ways = WaysToLead(spot)
    by_rule = list(_under_rules(setting, ways))
    amounts = chain(
        *by_rule,
        _next_turn(setting, ways, refuges=fsum([rule.refuge for rule in by_rule])),
        *_numbers(setting, spot),
        *_later_player(setting, ways, 2),
        *_later_player(setting, ways, 3),
        *_my_next_turn(setting, ways),
        _draws(setting, ways),
        _actions(setting, ways) if setting.rules.actions else _NO_ACTIONS,
    )
    return Features(
        [0 if not amount else _MOST if amount > _MOST else int(amount + 0.5) for amount in amounts],
        list(chain(*_rule_choices(ways), _table_choices(setting, ways, out))),
        (spot.hand, *spot.palettes),
    )


def _under_rules(setting: Setting, ways: WaysToLead) -> Iterator[inputs.UnderRule]:
    spot, belief, scoring = ways.spot, setting.hands[0], setting.rules.scoring
    mine, theirs = spot.palettes[:2]
    drawing = ways.my_discards & _drawing_cards(setting.rules, mine)
    for rule, colour, my_points, their_points in zip(
        RULES, OF_COLOUR, points(mine), points(theirs), strict=True
    ):
        current, they_lead = rule == spot.rule, ways.their_discards & colour
        has_key = belief.holds(colour)
        overtakes = 0 if they_lead else _SURE * belief.holds(ways.their_lifts[rule])
        outruns = _SURE * belief.holds(ways.outrunners[rule])
        yield inputs.UnderRule(
            wins_by_discard=_SURE * has_key if they_lead else 0,
            wins_by_pair=has_key * overtakes,
            wins_by_play=overtakes if current else 0,
            outruns_by_play=outruns if current else 0,
            outruns_by_pair=0 if current else outruns * has_key,
            outruns_my_key=outruns if spot.hand & colour else 0,
            refuge=_SURE - overtakes if ways.my_discards & colour else 0,
            keys_held=belief.mass(colour) // 2,
            builders_held=belief.mass(builders(rule, theirs)) // 4,
            i_could_draw=UNIT if drawing & colour else 0,
            my_points=3 * my_points,
            their_points=3 * their_points,
            enough_for_me=UNIT if scoring and my_points >= setting.needs[0] else 0,
            enough_for_them=UNIT if scoring and their_points >= setting.needs[1] else 0,
        )


def _next_turn(setting: Setting, ways: WaysToLead, refuges: float) -> inputs.NextTurn:
    spot, belief, lacks = ways.spot, setting.hands[0], setting.hands[0].lacks
    plays, outrunners, awkward = (
        ways.their_lifts[spot.rule],
        ways.outrunners[spot.rule],
        ways.awkward,
    )
    singles, score = plays | ways.their_discards, points(spot.palettes[0])[spot.rule]
    stuck = _SURE * belief.stuck(singles, ways.their_lifts)
    return inputs.NextTurn(
        stuck=stuck,
        no_single=_SURE * lacks(singles),
        no_play=_SURE * lacks(plays),
        no_discard=_SURE * lacks(ways.their_discards),
        no_spoiling_play=_SURE * lacks(plays & ways.spoiling),
        no_spoiling_outrunner=_SURE * lacks(outrunners & ways.spoiling),
        no_crushing_outrunner=_SURE * lacks(outrunners & ways.crushing),
        no_awkward_discard=_SURE * lacks(awkward),
        no_discard_costing_two=_SURE * lacks(0 if ways.my_discards else awkward),
        no_fatal_discard=_SURE * lacks(0 if ways.my_discards or ways.my_pairs else awkward),
        no_mild_single=_SURE * lacks(singles & ~awkward & ~outrunners),
        no_crushing_pair=_SURE * belief.lacks_pair(ways.outrunners, among=ways.crushing),
        no_spoiling_pair=_SURE * belief.lacks_pair(ways.outrunners, among=ways.spoiling),
        refuges=refuges / 2,
        points_if_stuck=stuck * score / 10,
        game_if_stuck=stuck if score >= setting.needs[0] else 0,
        singles_held=belief.mass(singles) // 4,
        my_score=3 * score,
        unseen_cards=belief.pool_size,
        i_drew=UNIT * bool(spot.unseen_draws),
        top_card_known=UNIT * bool(spot.known_top),
        my_drawers=UNIT // 2 * (spot.hand & _drawing_cards(setting.rules, spot.palettes[0])).bit_count(),
    )


def _numbers(setting: Setting, spot: Spot) -> Iterator[inputs.OfNumber]:
    hand = spot.hand if setting.rules.actions else 0
    for cards in OF_NUMBER:
        yield inputs.OfNumber(setting.hands[0].mass(cards) // 2, UNIT * (hand & cards).bit_count())


def _later_player(setting: Setting, ways: WaysToLead, place: int) -> Iterator[_Amounts]:
    palettes, current = ways.spot.palettes, ways.spot.rule
    if place >= len(palettes):
        yield _NO_LATER_PLAYER
        return
    belief, palette = setting.hands[place - 1], palettes[place]
    to_beat = bars(palettes[:place] + palettes[place + 1 :])
    lifts = [beaters(rule, palette, to_beat[rule]) for rule in RULES]
    discards = awkward = enough = 0
    for rule, colour, own, score in zip(RULES, OF_COLOUR, strengths(palette), points(palette), strict=True):
        leads, my_reach = own > to_beat[rule], ways.reaches[rule]
        if leads:
            discards |= colour
            awkward |= colour if own > my_reach else 0
            enough |= colour if setting.rules.scoring and score >= setting.needs[place] else 0
        has_key = belief.holds(colour)
        outrunners = beaters(rule, palette, my_reach) if my_reach > to_beat[rule] else lifts[rule]
        yield inputs.LaterUnderRule(
            wins_by_discard=_SURE * has_key if leads else 0,
            outruns=_SURE * belief.holds(outrunners) * (1 if rule == current else has_key),
            points=3 * score if leads else 0,
        )
    singles = lifts[current] | discards
    yield inputs.LaterTurn(
        stuck=_SURE * belief.stuck(singles, lifts),
        no_single=_SURE * belief.lacks(singles),
        wins_by_play=_SURE * belief.holds(lifts[current]),
        awkward_discard=_SURE * belief.holds(awkward),
        discard_for_the_game=_SURE * belief.holds(enough),
        palette_size=UNIT // 4 * palette.bit_count(),
    )


def _my_next_turn(setting: Setting, ways: WaysToLead) -> Iterator[_Amounts]:
    hand, (mine, *others) = ways.spot.hand, ways.spot.palettes

    def lasts(rule: int, strength: int) -> float:
        """The chance that nobody passes a strength, if each opponent plays a card of their hand at random."""
        chance = 1.0
        for belief, palette in zip(setting.hands, others, strict=True):
            chance *= 1 - belief.share(beaters(rule, palette, strength))
        return chance

    lifts = [lasts(rule, ways.reaches[rule]) if ways.my_lifts[rule] else 0 for rule in RULES]
    no_discard = no_pair = 1.0
    for rule, colour in enumerate(OF_COLOUR):
        if ways.my_discards & colour:
            no_discard *= 1 - lasts(rule, strengths(mine)[rule])
        if hand & colour and hand.bit_count() > 1:
            no_pair *= 1 - lifts[rule]
    yield tuple([_SURE * chance for chance in lifts])
    yield inputs.MyNextTurn(
        by_play=_SURE * lifts[ways.spot.rule],
        by_discard=_SURE * (1 - no_discard),
        by_pair=_SURE * (1 - no_pair),
    )


def _draws(setting: Setting, ways: WaysToLead) -> inputs.Draws:
    holds = setting.hands[0].holds
    drawing = ways.their_discards & _drawing_cards(setting.rules, ways.spot.palettes[1])
    return inputs.Draws(_SURE * holds(drawing), _SURE * holds(drawing & ways.awkward))


def _actions(setting: Setting, ways: WaysToLead) -> inputs.Actions:
    belief, (hand, (mine, theirs, *_), rule, *_) = setting.hands[0], ways.spot
    lifts, growers = ways.their_lifts[rule], builders(rule, theirs)
    ones, sevens = ways.their_winning_ones(), ways.winning_sevens(theirs, ways.their_bars)
    plays = lifts & ~FIVES & ~SEVENS | ones | sevens
    singles = plays | ways.their_discards
    my_sevens = hand & ways.winning_sevens(mine, ways.my_bars) if hand & SEVENS else 0
    return inputs.Actions(
        wins_by_one=_SURE * belief.holds(ones),
        wins_by_seven=_SURE * belief.holds(sevens),
        wins_by_five=_SURE * belief.holds(FIVES) * belief.holds(lifts & ~FIVES),
        builds_twice=_SURE * belief.holds(growers & FIVES) * belief.holds(growers & ~FIVES),
        no_play=_SURE * belief.lacks(plays),
        no_single=_SURE * belief.lacks(singles),
        stuck=_SURE * belief.stuck(singles, ways.their_lifts),
        my_sevens=UNIT * my_sevens.bit_count(),
        my_ones=UNIT * (hand & ONES).bit_count() if theirs.bit_count() >= mine.bit_count() else 0,
        my_plain_builders=UNIT * (hand & builders(rule, mine) & ~FIVES & ~SEVENS).bit_count(),
    )


def _rule_choices(ways: WaysToLead) -> Iterator[inputs.RuleChoices]:
    spot = ways.spot
    mine, theirs, *later = map(strengths, spot.palettes)
    for rule, whole_hand in enumerate(strengths(spot.palettes[0] | spot.hand)):
        own, bar, current = mine[rule], ways.my_bars[rule], rule == spot.rule
        keys, lifts = (spot.hand & OF_COLOUR[rule]).bit_count(), ways.my_lifts[rule].bit_count()
        depth = min(max(whole_hand // COUNT - bar // COUNT + 1, 0), 5)
        yield inputs.RuleChoices(
            my_margin=_margin(own, bar) * 4 + (3 if current else min(keys, 2)),
            my_lifts=(3 if own > bar else min(lifts, 2)) * 4 + (keys > 0) * 2 + current,
            my_depth=depth * 4 + (whole_hand % COUNT > bar % COUNT) * 2 + (current or keys > 0),
            third_margin=_margin(later[0][rule], max(own, theirs[rule])) if later else ABSENT,
            fourth_margin=_margin(later[1][rule], max(own, theirs[rule])) if later[1:] else ABSENT,
        )


def _table_choices(setting: Setting, ways: WaysToLead, out: bool) -> inputs.TableChoices:
    spot, rules, discards = ways.spot, setting.rules, ways.my_discards
    mine, theirs = spot.palettes[:2]
    plays = spot.hand & builders(spot.rule, mine)
    needs = [rules.scoring * min(1 + need // 3, 11) for need in setting.needs] + [ABSENT] * 2
    sizes = [min(belief.hand_size, 7) for belief in setting.hands] + [ABSENT] * 2
    return inputs.TableChoices(
        my_rule_changes=min(discards.bit_count(), 3) * 4 + min(ways.my_pairs, 3),
        my_singles=min(plays.bit_count(), 3) * 4 + min((discards & ~plays).bit_count(), 3),
        hand_sizes=min(spot.hand.bit_count() + spot.unseen_draws, 7) * 8 + sizes[0],
        palette_sizes=min(mine.bit_count(), 7) * 8 + min(theirs.bit_count(), 7),
        stage=(len(spot.palettes) - 2) * 4 + (3 if out else 1 + spot.winning if spot.blind else 0),
        rules=rules.draw * 2 + rules.actions,
        my_need=needs[0],
        their_need=needs[1],
        third_need=needs[2],
        fourth_need=needs[3],
        third_hand_size=sizes[1],
        fourth_hand_size=sizes[2],
    )


def _drawing_cards(rules: Rules, palette: int) -> int:
    """The cards that are high enough to earn a draw when discarded."""
    return sum(OF_NUMBER[palette.bit_count() :]) if rules.draw else 0


def _margin(mine: int, theirs: int) -> int:
    """From 0 to 9: the lead in qualifying cards, within two either way, and who would win a tie."""
    lead = mine // COUNT - theirs // COUNT
    return (0 if lead < -2 else 8 if lead > 2 else 2 * lead + 4) + (mine % COUNT > theirs % COUNT)
