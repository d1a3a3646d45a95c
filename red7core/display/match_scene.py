"""The table of a match in progress, with the half-built turn laid on it."""

from dataclasses import replace

from ..cards import Cards
from ..moves import Kind
from ..play.choice import Choice
from ..play.draft import Draft
from ..play.situation import Phase, Situation
from ..play.winning_cards import marks
from ..turn import Turn, with_seat
from ..view import View
from .scene import Scene, Viewpoint, compose


def match_scene(now: Situation, viewpoint: Viewpoint, *, with_marks: bool) -> Scene:
    """Add to a screen's viewpoint what the match lets its viewer see and do."""
    view, draft = now.view, now.draft
    over = now.phase in (Phase.ROUND_OVER, Phase.GAME_OVER) or len(view.out) == len(view.names) - 1
    viewpoint = viewpoint._replace(near=view.seat, hands=now.hands, live=not over, shared=len(now.people) > 1)
    if not draft:
        return compose(view, now.roster, viewpoint)
    view = _with_draft(view, draft)
    viewpoint = viewpoint._replace(
        hands={**now.hands, view.seat: view.hand},
        choices=draft.choices,
        marks=marks(draft.played, draft.held) if with_marks and not draft.turn.survives else None,
        hinted=_hinted(now, draft),
    )
    if choice := now.choice:
        pair = {move.card for move in choice.pair if move.card} - {choice.card}
        partners = pair or (choice.partners if with_marks else ())
        preview = _preview(draft, choice)
        viewpoint = viewpoint._replace(selected=choice.card, partners=partners, preview=preview.palettes)
    return compose(view, now.roster, viewpoint)


def _hinted(now: Situation, draft: Draft) -> Cards:
    """A hint's cards: all that it has given away at first, and then the next one to move."""
    if not now.guidance or not (advised := now.guidance.next_move(draft)):
        return frozenset()
    return draft.choices & ({advised.card} if draft.steps else now.guidance.advice.cards)


def _preview(draft: Draft, choice: Choice) -> Turn:
    """The palettes as they would be with the chosen card played, or sent to the deck."""
    if choice.pair:
        return draft.turn.after(choice.pair[0])
    moving = (each.after for each in choice.outcomes if each.move.kind is not Kind.DISCARD)
    return next((after.shown for after in moving if isinstance(after, Draft)), draft.shown)


def _with_draft(view: View, draft: Draft) -> View:
    turn = draft.shown
    discards = tuple(move.card for move in draft.steps if move.kind is Kind.DISCARD and move.card)
    return replace(
        view,
        hand=turn.hand,
        hand_sizes=with_seat(view.hand_sizes, view.seat, len(turn.hand)),
        palettes=tuple(
            (view if seat in view.out else turn).palettes[seat] for seat in range(len(view.names))
        ),
        canvas=view.canvas + discards,
        rule=turn.rule,
        deck_size=view.deck_size + turn.stock - draft.start.stock,
        known_top=turn.known_top,
    )
