"""What the table says to the player, and the buttons that it offers."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from ..cards import Card
from ..errors import IllegalMoveError
from ..game import skipped_action
from ..language.log import OBSTACLES, game_result
from ..language.words import ACTIONS, holding, shortfall, standing
from ..moves import DRAW, END, Kind, Move
from ..play.draft import Draft
from ..play.match import Match, Phase
from ..play.practice import Practice
from ..play.winning_cards import can_win, may_be_saved
from ..turn import Step, Turn


class Control(StrEnum):
    """The buttons under the hand, in the order that they stand."""

    TAKE_BACK = "take-back"
    GIVE_UP = "give-up"
    PLAY = "play"
    TO_DECK = "to-deck"
    RULE = "rule"
    END = "end"
    DRAW = "draw"
    SKIP = "skip"
    REVEAL = "reveal"
    AGAIN = "again"
    ONWARD = "onward"


CARD_CONTROLS = {Control.PLAY: Kind.PLAY, Control.RULE: Kind.DISCARD, Control.TO_DECK: Kind.TO_DECK}
CLOSING_CONTROLS = {Control.GIVE_UP: END, Control.END: END, Control.DRAW: DRAW}


@dataclass(frozen=True, slots=True)
class Prompt:
    """A heading, a sentence or two, and the buttons to show."""

    heading: str
    text: str = ""
    controls: tuple[Control, ...] = ()
    idle: tuple[Control, ...] = ()
    """The controls that wait for a card to be chosen."""
    primary: Control | None = None
    alarm: bool = False

    def saying(self, heading: str, text: str, *, alarm: bool = False) -> Prompt:
        """The same buttons under other words."""
        return replace(self, heading=heading, text=text, alarm=alarm)


def prompt(match: Match) -> Prompt:
    """The prompt for a match as it stands."""
    said = _practice_prompt(match) if isinstance(match, Practice) else _match_prompt(match)
    if match.refusal:
        return said.saying("Not allowed.", match.refusal, alarm=True)
    if match.advice and match.selected is None and not match.draft.turn.survives:
        return said.saying(match.advice.heading, match.advice.text)
    return said


def _match_prompt(match: Match) -> Prompt:
    game = match.game
    mover = game.names[game.to_move]
    match match.phase:
        case Phase.YOUR_TURN:
            return _turn_prompt(match, "Your turn." if match.you is not None else f"{mover}, your turn.")
        case Phase.CURTAIN:
            heading = f"Pass the device to {mover}."
            return Prompt(heading, "Everyone else, look away.", (Control.REVEAL,), primary=Control.REVEAL)
        case Phase.WAITING if set(match.people) <= game.table.out:
            heading = "The bots play on." if match.you is None else "You are out of this round."
            return Prompt(heading, f"{mover} is thinking…", (Control.SKIP,))
        case Phase.WAITING:
            leads = standing(game.table.rule, game.table.live_palettes, game.names, match.you)
            return Prompt(f"{mover} is thinking…", leads)
        case Phase.GAME_OVER:
            return Prompt(game_result(game, match.you))
    return Prompt("The round is over.")


def _practice_prompt(practice: Practice) -> Prompt:
    if practice.phase is Phase.YOUR_TURN:
        return _turn_prompt(practice, "Your turn.")
    if practice.phase is Phase.WAITING or not practice.verdict:
        return Prompt("Let's see…")
    if practice.solved:
        return Prompt("Well played.", practice.verdict.text, (Control.ONWARD,), primary=Control.ONWARD)
    return Prompt("Not quite.", practice.verdict.text, (Control.AGAIN,), primary=Control.AGAIN, alarm=True)


def _turn_prompt(match: Match, heading: str) -> Prompt:
    draft, card = match.draft, match.selected
    controls = _controls(draft)
    idle = tuple(control for control in controls if control in CARD_CONTROLS and card is None)
    if card is not None:
        primary, text = _weigh(draft, card, [control for control in controls if control in CARD_CONTROLS])
        return Prompt(f"{card.name.capitalize()}.", text, controls, primary=primary)
    if draft.held and draft.played.step is Step.MOVE_OWN:
        return Prompt("The 7's action.", "Put an outlined card of your palette on the deck.", controls, idle)
    if draft.played.step in _ASKING:
        return Prompt(*_ASKING[draft.played.step], controls, idle)

    aside = _action_aside(draft, match.drawn)
    if draft.turn.survives:
        wins = f"You lead with {holding(draft.turn.rule, draft.turn.palette)}."
        primary = Control.DRAW if Control.DRAW in controls else Control.END
        return Prompt(wins, aside + _what_is_left(draft, controls), controls, idle, primary)
    shown = draft.shown
    if draft.held:
        return Prompt("Now play a card.", _shortfall(shown, draft), controls, idle)
    if draft.played.step is Step.OPEN:
        leads = standing(shown.rule, shown.palettes, draft.names, shown.seat)
        if can_win(shown):
            return Prompt(heading, f"{leads} Choose a card.", controls, idle)
        if may_be_saved(shown):
            return Prompt(heading, f"{leads} Nothing wins yet, but a 3 may save you.", controls, idle)
        empty = "No card of yours can win." if shown.hand else "Your hand is empty."
        return Prompt("No way out.", f"{leads} {empty}", controls, idle, Control.GIVE_UP)
    behind = aside + _shortfall(shown, draft)
    if can_win(shown):
        return Prompt("Not winning yet.", f"{behind} Change the rule.", controls, idle)
    if draft.steps and (can_win(draft.start) or may_be_saved(draft.start)):
        return Prompt(
            "That cannot win.", f"{behind} No rule of yours helps.", controls, idle, Control.TAKE_BACK
        )
    return Prompt("No way out.", f"{behind} No rule of yours helps.", controls, idle, Control.END)


_ASKING = {
    Step.PLAY_AGAIN: ("The 5's action.", "Choose another card from your hand, and play it too."),
    Step.MOVE_OWN: (
        "The 7's action.",
        "Choose another card of your palette: it goes on the deck, or becomes the rule.",
    ),
    Step.TAKE: (
        "The 1's action.",
        "Choose an outlined card of an opponent's palette, and put it on the deck.",
    ),
}


def _controls(draft: Draft) -> tuple[Control, ...]:
    step, turn = draft.played.step, draft.turn
    can_choose = bool(draft.choices())
    offered = {
        Control.TAKE_BACK: bool(draft.steps),
        Control.GIVE_UP: step is Step.OPEN and not draft.held,
        Control.PLAY: step in (Step.OPEN, Step.PLAY_AGAIN) and can_choose,
        Control.TO_DECK: step in (Step.MOVE_OWN, Step.TAKE),
        Control.RULE: step in (Step.OPEN, Step.PLAYED, Step.MOVE_OWN) and can_choose and not draft.held,
        Control.END: turn.step in (Step.PLAYED, Step.DISCARDED) and turn.allows(END),
        Control.DRAW: turn.allows(DRAW),
    }
    return tuple(control for control, shown in offered.items() if shown)


def _what_is_left(draft: Draft, controls: tuple[Control, ...]) -> str:
    if Control.DRAW in controls:
        return "Your discard is higher than your palette's size: it earns a card."
    if draft.turn.earned_draw:
        return "You earned a draw, but there is no card left."
    if Control.PLAY in controls:
        return "End your turn, or play a card too."
    return "End your turn, or change the rule too." if Control.RULE in controls else "End your turn."


def _action_aside(draft: Draft, drawn: Card | None) -> str:
    """What the last play's action did without asking: a draw, or nothing at all."""
    turn = draft.played
    last = turn.moves[-1] if turn.moves else END
    if not (turn.rules.actions and last.kind is Kind.PLAY and last.card):
        return ""
    if len(draft.steps) > bool(draft.held) and (obstacle := skipped_action(draft.taking_back().played, turn)):
        return f"The {last.card.number}'s action is skipped: {OBSTACLES[obstacle]}. "
    return f"Your 3 drew {f'the {drawn.name}' if drawn else 'a card'}. " if last.card.number == 3 else ""


def _weigh(draft: Draft, card: Card, controls: list[Control]) -> tuple[Control | None, str]:
    """Say what each destination would do for a chosen card, and pick the one to put forward."""
    outcomes = {control: _outcome(draft, Move(CARD_CONTROLS[control], card)) for control in controls}
    best = max(outcomes, key=lambda control: outcomes[control][0])
    promise, text = outcomes[best]
    if promise == _WINS:
        text = " ".join(said for rank, said in outcomes.values() if rank == _WINS)
    return (best if promise else None), text


_FAILS, _GOES_ON, _WINS = range(3)


def _outcome(draft: Draft, move: Move) -> tuple[int, str]:
    try:
        after = draft.adding(move)
    except IllegalMoveError as error:
        return _FAILS, str(error)
    turn = after.turn
    assert move.card is not None
    how = {Kind.PLAY: "Played", Kind.DISCARD: "As the rule", Kind.TO_DECK: "On the deck"}[move.kind]
    if turn.step in _ASKING or after.played.blind:
        rank = _GOES_ON if can_win(after.played) or may_be_saved(after.played) else _FAILS
        return rank, f"Played, it makes you {ACTIONS[move.card.number]}."
    if turn.survives:
        return _WINS, f"{how}, it wins with {holding(turn.rule, turn.palette)}."
    if after.held:
        return _GOES_ON, "As the rule, it wins if you also play the right card."
    if can_win(turn):
        return _GOES_ON, f"{how}, it wins if you also change the rule."
    return _FAILS, f"{how}, it would not win. {_shortfall(turn, draft)}"


def _shortfall(turn: Turn, draft: Draft) -> str:
    return shortfall(turn.rule, turn.palettes, turn.seat, draft.names)
