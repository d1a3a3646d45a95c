"""Why one turn is better than another, in a sentence that is true of the position.

The search ranks turns but cannot say why. So both turns are measured in ways that a person can check at the
table, and the reason given is the measure on which the better turn is furthest ahead.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..bots.analysis import Option
from ..bots.kernel.turns import turn_order
from ..language.english import listing, plural, sentence
from ..language.words import holding
from ..turn import Turn
from ..view import View
from .phrases import percent
from .prospects import Prospects, following, next_seat, points_of, weighing
from .work import Work

_LEAST_EDGE = 0.1  # A smaller lead would be true, but hardly the reason.
_TELLING_GAP = 0.02


class _Merit(NamedTuple):
    """One way in which a turn may be ahead of another."""

    edge: float
    """How far ahead, weighted by a guess at what the measure is worth. It only picks the sentence."""
    alone: str
    """As the reason for a hint."""
    contrasted: str
    """As the reason for a grade, beside the turn that was played."""


def recommending(view: View, options: Sequence[Option]) -> Work[str]:
    """The reason for the first of an analysis's turns."""
    best = options[0]
    ended = following(view, best.moves)
    if plain := _plain_reason(view, options, ended):
        return plain
    lead = holding(ended.rule, ended.palette)
    others = [option for option in options if option.moves[:-1] != best.moves[:-1] and not option.gives_up]
    if not others:
        return f"It is your only way to stay in: you lead with {lead}."
    # The runner-up is often a near twin, so go on to turns that are more clearly worse.
    ours = yield from weighing(view, ended)
    for other in dict.fromkeys((others[0], others[len(others) // 2], others[-1])):
        if merit := (yield from _chief_merit(view, ours, other)):
            return merit.alone
    return f"You lead with {lead}, and no other turn has a better chance of winning the game."


def contrasting(view: View, options: Sequence[Option], played: Option) -> Work[str]:
    """Why the first of an analysis's turns is better than the one that was played."""
    best = options[0]
    better = following(view, best.moves)
    plain = _plain_reason(view, options, better)
    if played.gives_up and not best.gives_up:
        missed = "A 3 could have drawn a card." if better.blind else "You had a way to stay in."
        odds = f"This turn wins the round about {percent(best.round_chance)} of the time."
        return f"{missed} {plain if plain and not better.blind else odds}"
    if plain:
        return plain
    ours = yield from weighing(view, better)
    if merit := (yield from _chief_merit(view, ours, played)):
        return merit.contrasted
    if best.round_chance - played.round_chance >= _TELLING_GAP:
        prize, more, less = "round", best.round_chance, played.round_chance
    else:
        prize, more, less = "game", best.game_chance, played.game_chance
    return f"It wins the {prize} about {percent(more)} of the time; your turn, about {percent(less)}."


def _plain_reason(view: View, options: Sequence[Option], ended: Turn) -> str:
    """The reason for a best turn that needs no comparing: it goes out, gambles on a 3, or ends the round."""
    if options[0].gives_up:
        return _for_going_out(view, options, ended)
    if ended.blind:
        return _for_a_three(view, ended)
    rivals = turn_order(view)[1:]
    if any(view.hand_sizes[seat] for seat in rivals):
        return ""
    who = f"{view.names[rivals[0]]} has no" if len(rivals) == 1 else "Nobody else still in has"
    points = points_of(ended, view.seat)
    prize = f"the round and {plural(points, 'point')}" if view.rules.scoring else "the game"
    return f"{who} cards left, so this wins {prize}."


def _for_going_out(view: View, options: Sequence[Option], ended: Turn) -> str:
    staying = [option for option in options if not option.gives_up]
    if not staying:
        return "No turn can keep you in this round."
    chance = max(option.round_chance for option in staying)
    odds = f"Playing on wins the round about {percent(chance)} of the time at best."
    rival = next_seat(view)
    points = points_of(ended, rival)
    if view.rules.scoring and len(turn_order(view)) == 2 and view.scores[rival] + points < view.target:
        return f"Giving up now holds {view.names[rival]} to {plural(points, 'point')}. {odds}"
    gain = "better" if options[0].game_chance > staying[0].game_chance else "no worse"
    return f"{odds} Going out now is {gain} for your game."


def _for_a_three(view: View, ended: Turn) -> str:
    if ended.winning:
        return f"You lead with {holding(ended.rule, ended.palette)}, and the 3 draws you a new card."
    if any(ended.wins_under(card.colour) for card in ended.hand):
        return "The 3 draws you a new card, and whatever it is, you hold a rule that wins."
    saviours = sum(ended.wins_under(card.colour) for card in view.unseen)
    return f"The 3 draws you a card, and {_share(saviours, view)} would then win as the rule."


def _chief_merit(view: View, ours: Prospects, other: Option) -> Work[_Merit | None]:
    ended = following(view, other.moves)
    if ended.blind:
        return None
    theirs = yield from weighing(view, ended)
    merits = [*_merits_of_safety(view, ours, theirs), *_merits_of_holding(view, ours, theirs)]
    return max(
        (merit for merit in merits if merit.edge >= _LEAST_EDGE), key=lambda merit: merit.edge, default=None
    )


def _merits_of_safety(view: View, ours: Prospects, theirs: Prospects) -> Iterator[_Merit]:
    rival, unseen = next_seat(view), len(view.unseen)
    if not (unseen and view.hand_sizes[rival]):
        return
    threats = len(ours.threats)
    exposure = f"{_share(threats, view)} {_would_lead(threats, view)}"
    if 3 * threats > unseen:
        safety = f"{exposure}; a different choice allows {len(theirs.threats)}"
    else:
        safety = f"only {exposure}" if threats else exposure
    yield _Merit(
        2 * (len(theirs.threats) - threats) / unseen,
        sentence(safety),
        f"After it, {exposure}; after your turn, {len(theirs.threats)}.",
    )
    if ours.knockouts is not None and theirs.knockouts is not None and ours.threats > ours.knockouts:
        knockouts = len(ours.knockouts)
        answered = "it" if threats == 1 else threats - knockouts if knockouts else "them all"
        yield _Merit(
            3 * (len(theirs.knockouts) - knockouts) / unseen,
            f"{plural(threats, 'unseen card')} {_would_lead(threats, view)}, and you can answer {answered}.",
            f"After it, {_share(knockouts, view)} could knock you out {_alone(knockouts)}; "
            f"after your turn, {len(theirs.knockouts)}.",
        )


def _merits_of_holding(view: View, ours: Prospects, theirs: Prospects) -> Iterator[_Merit]:
    cards = f"{'It earns a draw, and' if ours.draws else 'It'} leaves you {plural(ours.hand_size, 'card')}"
    yield _Merit(
        0.6 * (ours.hand_size - theirs.hand_size),
        f"{cards} for later turns; a different choice leaves {theirs.hand_size or 'none'}.",
        f"{cards} for later turns; yours left {theirs.hand_size or 'none'}.",
    )
    rules = plural(len(ours.reserves), "rule")
    ways = f"It keeps {rules} in your hand that you lead under: {listing(ours.reserves)}."
    yield _Merit(
        0.2 * (len(ours.reserves) - len(theirs.reserves)),
        ways,
        f"{ways} Your turn kept {len(theirs.reserves) or 'none'}.",
    )
    leads = f"It puts you in the lead under {len(ours.leads)} of the 7 rules"
    yield _Merit(
        0.1 * (len(ours.leads) - len(theirs.leads)),
        f"{leads}.",
        f"{leads}; your turn, under {len(theirs.leads)}.",
    )
    if view.rules.scoring:
        score = f"If nobody answers it, you score {plural(ours.points, 'point')}"
        yield _Merit(
            0.03 * (ours.points - theirs.points),
            f"{score}.",
            f"{score}; your turn stood to score {theirs.points}.",
        )
    highest = max(view.hand, default=None)
    if highest and highest in ours.hand - theirs.hand:
        keeps = f"It keeps the {highest.name}, the highest card in your hand, for later"
        yield _Merit(0.04 * highest.number, f"{keeps}.", f"{keeps}; your turn spent it.")


def _would_lead(count: int, view: View) -> str:
    return f"would put {view.names[next_seat(view)]} ahead {_alone(count)}"


def _alone(count: int) -> str:
    return "on its own" if count <= 1 else "on their own"


def _share(count: int, view: View) -> str:
    return f"{count or 'none'} of the {plural(len(view.unseen), 'unseen card')}"
