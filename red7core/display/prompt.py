"""What the table says to the player, and the buttons that it offers."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from ..game import skipped_action
from ..language import prompts as say
from ..language.log import game_result, skipped
from ..language.refusals import explain
from ..language.words import card_name, holding, sentences, shortfall, standing, the_card
from ..message import Text, _
from ..moves import DRAW, END, Kind, Move
from ..play.choice import Choice, Effect, Promise, destinations
from ..play.draft import Draft
from ..play.situation import Phase, Situation
from ..play.winning_cards import can_win, may_be_saved
from ..refusals import Refusal
from ..turn import Step, Turn


class Control(StrEnum):
    """The buttons under the hand."""

    TAKE_BACK = "take-back"
    GIVE_UP = "give-up"
    PLAY = "play"
    TO_DECK = "to-deck"
    RULE = "rule"
    END = "end"
    DRAW = "draw"
    SKIP = "skip"
    REVEAL = "reveal"
    ANSWER = "answer"
    AGAIN = "again"
    ONWARD = "onward"


CARD_CONTROLS = {Control.PLAY: Kind.PLAY, Control.RULE: Kind.DISCARD, Control.TO_DECK: Kind.TO_DECK}
CLOSING_CONTROLS = {Control.GIVE_UP: END, Control.END: END, Control.DRAW: DRAW}
_CONTROL_FOR = {kind: control for control, kind in CARD_CONTROLS.items()}


class Prompt(NamedTuple):
    """A heading, a sentence or two, and the buttons to show."""

    heading: Text
    text: Text = ""
    controls: tuple[Control, ...] = ()
    idle: tuple[Control, ...] = ()
    """The controls that wait for a card to be chosen."""
    primary: Control | None = None
    alarm: bool = False

    @property
    def offered(self) -> tuple[Control, ...]:
        """The buttons on show. Those for a card appear with the card."""
        return tuple(control for control in self.controls if control not in self.idle)

    @property
    def leaves_room(self) -> bool:
        """Whether the row of buttons holds at most a quiet one, so that somebody can speak beside it."""
        return set(self.offered) <= {Control.GIVE_UP, Control.SKIP} and not self.primary

    def saying(self, heading: Text, text: Text, *, alarm: bool = False) -> Prompt:
        """The same buttons under other words."""
        return self._replace(heading=heading, text=text, alarm=alarm)


def prompt(now: Situation) -> Prompt:
    """The prompt for a match as it stands."""
    said = (
        _turn_prompt(now, now.draft)
        if now.draft
        else _practice_prompt(now)
        if now.practice
        else _idle_prompt(now)
    )
    match now.objection:
        case Refusal() as refusal:
            return said.saying(say.NOT_ALLOWED, explain(refusal, now.roster.names), alarm=True)
        case Phase() as phase:  # It is stale once the phase has moved on.
            return said.saying(say.NOT_ALLOWED, _NOT_NOW[phase], alarm=True) if phase is now.phase else said
        case text:
            return said.saying(say.NOT_ALLOWED, text, alarm=True) if text else said


_NOT_NOW = {
    Phase.WAITING: _("Wait for your turn."),
    Phase.CURTAIN: _("Show your hand first."),
    Phase.ROUND_OVER: _("The round is over: start the next one first."),
    Phase.GAME_OVER: _("The game is over."),
    Phase.VERDICT: _("This turn is over."),
}


def _idle_prompt(now: Situation) -> Prompt:
    view, roster = now.view, now.roster
    mover = roster.name(view.to_move)
    thinking = _("{name} is thinking…", name=mover)
    match now.phase:
        case Phase.CURTAIN:
            return Prompt(
                _("Pass the device to {name}.", name=mover),
                _("Everyone else, look away."),
                (Control.REVEAL,),
                primary=Control.REVEAL,
            )
        case Phase.WAITING if all(
            player.level or seat in view.out for seat, player in enumerate(roster.players)
        ):
            heading = _("The bots play on.") if roster.you is None else _("You are out of this round.")
            return Prompt(heading, thinking, (Control.SKIP,))
        case Phase.WAITING:
            return Prompt(thinking, standing(view.rule, view.live_palettes, roster.names, roster.you))
        case Phase.GAME_OVER:
            return Prompt(game_result(view, roster))
    return Prompt(_("The round is over."))


def _practice_prompt(now: Situation) -> Prompt:
    if now.phase is Phase.WAITING or not now.verdict:
        return Prompt(_("Let's see…"))
    if now.verdict.solved:
        return Prompt(_("Well played."), now.verdict.text, (Control.ONWARD,), primary=Control.ONWARD)
    return Prompt(_("Not quite."), now.verdict.text, (Control.AGAIN,), primary=Control.AGAIN, alarm=True)


def _turn_prompt(now: Situation, draft: Draft) -> Prompt:
    controls = _controls(draft)
    idle = tuple(control for control in controls if control in CARD_CONTROLS and not now.choice)
    advised = now.guidance.next_move(draft) if now.guidance else None
    if advised and (not now.choice or now.choice.card == advised.card):
        heading, text, primary = _following_a_hint(now, draft, advised)
    elif now.choice:
        heading, text, primary = _weighing(now, now.choice)
    else:
        heading, text, primary = _where_the_turn_stands(now, draft, controls)
    return Prompt(heading, text, controls, idle, primary)


_Said = tuple[Text, Text, Control | None]
"""A heading, a text, and the button to put forward."""


def _controls(draft: Draft) -> tuple[Control, ...]:
    turn, kinds = draft.turn, destinations(draft)
    offered = {
        Control.TAKE_BACK: bool(draft.steps),
        Control.GIVE_UP: draft.played.step is Step.OPEN and not draft.held,
        **{_CONTROL_FOR[kind]: True for kind in kinds},
        Control.END: turn.step in (Step.PLAYED, Step.DISCARDED) and turn.allows(END),
        Control.DRAW: turn.allows(DRAW),
    }
    return tuple(control for control, shown in offered.items() if shown)


def _following_a_hint(now: Situation, draft: Draft, advised: Move) -> _Said:
    assert now.guidance
    advice, gives_up = now.guidance.advice, advised == END and not draft.turn.moves
    if advised.closes_turn:
        primary = Control.GIVE_UP if gives_up else Control.END if advised == END else Control.DRAW
    else:
        primary = _CONTROL_FOR[advised.kind]
    if now.choice or draft.steps:
        return (
            _("Following the hint."),
            say.instruction(advised),
            primary if now.choice or advised.closes_turn else None,
        )
    return advice.heading, advice.text, primary if advised.closes_turn else None


def _where_the_turn_stands(now: Situation, draft: Draft, controls: tuple[Control, ...]) -> _Said:
    step, shown = draft.played.step, draft.shown
    if draft.held and step is Step.MOVE_OWN:
        return say.ACTION_HEADINGS[step], _("Put an outlined card of your palette on the deck."), None
    if step in say.ACTION_HEADINGS:
        return say.ACTION_HEADINGS[step], say.ACTION_REQUESTS[step], None
    aside = _action_aside(now, draft)
    if draft.turn.survives:
        heading = _("You lead with {holding}.", holding=holding(draft.turn.rule, draft.turn.palette))
        primary = Control.DRAW if Control.DRAW in controls else Control.END
        return heading, sentences(aside, _what_is_left(draft, controls)), primary
    if draft.held:
        return _("Now play a card."), _behind(now, shown), None
    if step is Step.OPEN:
        return _opening(now, shown)
    behind = sentences(aside, _behind(now, shown))
    if can_win(shown):
        return _("Not winning yet."), sentences(behind, _("Change the rule.")), None
    hopeless = sentences(behind, _("No rule of yours helps."))
    if draft.steps and (can_win(draft.start) or may_be_saved(draft.start)):
        return _("That cannot win."), hopeless, Control.TAKE_BACK
    return say.NO_WAY_OUT, hopeless, Control.END


def _opening(now: Situation, turn: Turn) -> _Said:
    roster = now.roster
    heading = (
        _("Your turn.") if roster.you is not None else _("{name}, your turn.", name=roster.name(turn.seat))
    )
    leads = standing(turn.rule, turn.palettes, roster.names, turn.seat)
    if can_win(turn):
        return heading, sentences(leads, _("Choose a card.")), None
    if may_be_saved(turn):
        return heading, sentences(leads, _("Nothing wins yet, but a 3 may save you.")), None
    stuck = _("No card of yours can win.") if turn.hand else _("Your hand is empty.")
    return say.NO_WAY_OUT, sentences(leads, stuck), Control.GIVE_UP


def _what_is_left(draft: Draft, controls: tuple[Control, ...]) -> Text:
    if Control.DRAW in controls:
        return _("Your discard is higher than your palette's size: it earns a card.")
    if draft.turn.earned_draw:
        return _("You earned a draw, but there is no card left.")
    if Control.PLAY in controls:
        return _("End your turn, or play a card too.")
    return _("End your turn, or change the rule too.") if Control.RULE in controls else say.instruction(END)


def _action_aside(now: Situation, draft: Draft) -> Text:
    """What the last play's action did without asking: a draw, or nothing at all."""
    turn = draft.played
    last = turn.moves[-1] if turn.moves else END
    if not (turn.rules.actions and last.kind is Kind.PLAY and last.card):
        return ""
    just_played = len(draft.steps) > bool(draft.held)
    if just_played and (obstacle := skipped_action(draft.without_last_move().played, turn)):
        return skipped(obstacle)
    if last.card.number != 3:
        return ""
    return _("Your 3 drew {card}.", card=the_card(now.drawn)) if now.drawn else _("Your 3 drew a card.")


def _weighing(now: Situation, choice: Choice) -> _Said:
    """Say what the chosen card can do, and pick the button to put forward."""
    best, heading = choice.best, _("{Card}.", card=card_name(choice.card))
    if choice.pair:
        play = next(move for move in choice.pair if move.card == choice.card)
        return heading, say.pair(*choice.pair), _CONTROL_FOR[play.kind]
    told = [each for each in choice.outcomes if each.promise is Promise.WINS] or [best]
    again = say.SECOND_TAP if choice.shortcut and best.promise is Promise.WINS else ""
    text = sentences(*(_outcome(now, outcome) for outcome in told), again)
    return heading, text, _CONTROL_FOR[best.move.kind] if best.promise else None


def _outcome(now: Situation, outcome: Effect) -> Text:
    move, promise, after = outcome
    if isinstance(after, Refusal):
        return explain(after, now.roster.names)
    turn = after.turn
    if move.card and (turn.step in say.ACTION_HEADINGS or after.played.blind):
        return say.ACTION_FORECASTS[move.card.number]
    if promise is Promise.WINS:
        return say.wins_with(move.kind, holding(turn.rule, turn.palette))
    if promise is Promise.GOES_ON:
        return say.WINS_WITH_MORE[move.kind]
    return sentences(_("That card would not win."), _behind(now, turn))


def _behind(now: Situation, turn: Turn) -> Text:
    return shortfall(turn.rule, turn.palettes, turn.seat, now.roster.names)
