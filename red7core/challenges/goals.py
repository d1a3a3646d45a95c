"""What a challenge can ask for. Every goal is a count that has to reach a number."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..cards import Colour
from ..events import RoundWon
from ..message import Message, _
from ..rules import HAND_SIZE
from .rounds import YOU, PlayedRound, PlayedTurn

Rounds = Sequence[PlayedRound]

# Translators: before a count, such as "1 of 2". The challenge's brief, just above it, says which way.
_WON_THAT_WAY = _("Rounds won that way")


class Goal(NamedTuple):
    """Something to count, and how many of it are needed."""

    label: Message
    needed: int
    reached: Callable[[Rounds], int]
    once_a_round: bool = False
    """The count can rise by only one in a round, so a try can be lost before its last round."""


def _turns(rounds: Rounds) -> Iterator[PlayedTurn]:
    return (turn for each in rounds for turn in each.turns)


def _wins(rounds: Rounds) -> Iterator[RoundWon]:
    return (each.won for each in rounds if each.won)


def _wins_where(label: Message, needed: int, holds: Callable[[PlayedRound], bool]) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(holds(each) for each in rounds if each.won)

    return Goal(label, needed, count, once_a_round=True)


def _best_round(label: Message, needed: int, measure: Callable[[PlayedRound], int]) -> Goal:
    return Goal(label, needed, lambda rounds: max(map(measure, rounds)))


WIN_GAME = Goal(_("Games won"), 1, lambda rounds: int(rounds[-1].game_winners == (YOU,)))


def win_rounds(needed: int) -> Goal:
    return _wins_where(_("Rounds won"), needed, lambda _round: True)


def win_in_a_row(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        latest_first = (each for each in reversed(rounds) if each.is_over)
        return len(list(takewhile(lambda each: each.won, latest_first)))

    return Goal(_("Rounds won in a row"), needed, count, once_a_round=True)


def win_round_number(number: int) -> Goal:
    return _wins_where(_("Round {number} won", number=number), 1, lambda each: each.number == number)


def win_under(rules: Sequence[Colour], needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(win.rule in rules for win in _wins(rounds))

    return Goal(_WON_THAT_WAY, needed, count, once_a_round=True)


def win_under_different_rules(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return len({win.rule for win in _wins(rounds)})

    return Goal(_("Rules won under"), needed, count, once_a_round=True)


def win_without_changing_rule(needed: int) -> Goal:
    return _wins_where(
        _WON_THAT_WAY,
        needed,
        lambda each: not any(turn.changed_rule for turn in each.turns),
    )


def win_spending_at_most(cards: int, needed: int) -> Goal:
    return _wins_where(_WON_THAT_WAY, needed, lambda each: sum(turn.spent for turn in each.turns) <= cards)


def win_with_empty_hand(needed: int) -> Goal:
    return _wins_where(
        _WON_THAT_WAY,
        needed,
        lambda each: sum(turn.spent - turn.draws for turn in each.turns) == HAND_SIZE,
    )


def win_with_discard(needed: int) -> Goal:
    return _wins_where(_WON_THAT_WAY, needed, lambda each: any(turn.discard for turn in each.turns[-1:]))


def win_with_action(number: int, needed: int) -> Goal:
    """In each of the rounds, the player must use the action of the cards with that number."""
    return _wins_where(
        _WON_THAT_WAY,
        needed,
        lambda each: any(number in turn.actions for turn in each.turns),
    )


def win_scoring_at_most(points: int, needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(win.points <= points for win in _wins(rounds))

    return Goal(_WON_THAT_WAY, needed, count, once_a_round=True)


def win_with_cards(cards: int, needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(len(win.cards) >= cards for win in _wins(rounds))

    return Goal(_WON_THAT_WAY, needed, count, once_a_round=True)


def outlast_somebody(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(each.out[0] != YOU for each in rounds if each.out)

    return Goal(_("Rounds not first out"), needed, count, once_a_round=True)


def score_in_one_round(points: int) -> Goal:
    return _best_round(_("Most points in a round"), points, lambda each: each.won.points if each.won else 0)


def score_cards_at_once(rule: Colour, cards: int) -> Goal:
    return _best_round(
        _("Cards scored that way"),
        cards,
        lambda each: len(each.won.cards) if each.won and each.won.rule is rule else 0,
    )


def bank_cards(needed: int) -> Goal:
    return Goal(_("Cards banked"), needed, lambda rounds: sum(len(win.cards) for win in _wins(rounds)))


def build_palette(cards: int) -> Goal:
    return _best_round(
        _("Most cards in your palette"),
        cards,
        lambda each: max((len(turn.palette) for turn in each.turns), default=0),
    )


def win_after_turns(turns: int) -> Goal:
    return _best_round(_("Turns in your longest win"), turns, lambda each: len(each.turns) if each.won else 0)


def gather_colours(colours: int) -> Goal:
    return _best_round(
        _("Most colours in your palette"),
        colours,
        lambda each: max((len({card.colour for card in turn.palette}) for turn in each.turns), default=0),
    )


def draw_cards(needed: int) -> Goal:
    return Goal(_("Cards drawn"), needed, lambda rounds: sum(turn.draws for turn in _turns(rounds)))


def play_and_discard(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(bool(turn.played and turn.discard) for turn in _turns(rounds))

    return Goal(_("Turns with a play and a discard"), needed, count)


def set_different_rules(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return len({turn.discard.colour for turn in _turns(rounds) if turn.discard})

    return Goal(_("Colours discarded"), needed, count)


def discard_from_palette(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(turn.discard_from_palette for turn in _turns(rounds))

    return Goal(_("Rules set with a 7"), needed, count)


def use_different_actions(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return len({number for turn in _turns(rounds) for number in turn.actions})

    return Goal(_("Different actions used"), needed, count)


def chain_fives(needed: int) -> Goal:
    def count(rounds: Rounds) -> int:
        return sum(len(turn.played) - 1 for turn in _turns(rounds) if turn.played)

    return Goal(_("Extra cards played with a 5"), needed, count)


def take_cards(needed: int) -> Goal:
    return Goal(
        _("Cards taken with a 1"), needed, lambda rounds: sum(1 in turn.actions for turn in _turns(rounds))
    )
