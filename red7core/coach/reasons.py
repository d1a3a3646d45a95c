"""The reasons that the coach gives for a turn: each is a few facts, and the sentence that tells them.

The sentences say "it" and "the turn played", never "you", so that they also fit a game that is only watched.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..bots.counting import Count
from ..cards import COLOURS, Card, Cards, Colour
from ..language.words import COLOUR_NAMES, card_row, holding, listing, percent, sentences, the_card
from ..message import Text, _, ngettext
from .prospects import FEW_UNSEEN, Figure, Measure


class Reason(ABC):
    """Facts that can be put into words. `str` gives the words in the reader's language."""

    @abstractmethod
    def words(self) -> Text:
        """One or two whole sentences."""

    def __str__(self) -> str:
        return str(self.words())


@dataclass(frozen=True)
class NoWayOut(Reason):
    """Every turn goes out."""

    def words(self) -> Text:
        return _("No turn can stay in this round.")


@dataclass(frozen=True)
class BetterOut(Reason):
    """Going out is best, although a turn stays in."""

    round_chance: float
    """The best chance of winning the round by staying in."""
    rival: Text
    held_to: int | None
    """What the only rival then scores. None if that is not what going out is for."""

    def words(self) -> Text:
        odds = _("Playing on wins the round {chance} of the time at best.", chance=percent(self.round_chance))
        if self.held_to is None:
            return sentences(odds, _("It would not improve the chances in the game."))
        held = ngettext(
            "Folding now holds {name} to {count} point.",
            "Folding now holds {name} to {count} points.",
            self.held_to,
            name=self.rival,
        )
        return sentences(held, odds)


@dataclass(frozen=True)
class NeedlessExit(Reason):
    """The turn played went out, and the best one did not."""

    round_chance: float

    def words(self) -> Text:
        return _(
            "There was no need to go out: it wins the round about {chance} of the time.",
            chance=percent(self.round_chance),
        )


@dataclass(frozen=True)
class WinsRound(Reason):
    """The turn stays in, and nobody else has a card left."""

    points: int | None
    """None in a game of one round."""

    def words(self) -> Text:
        if self.points is None:
            return _("Nobody has a card left to answer it, so it wins the game.")
        return ngettext(
            "Nobody has a card left to answer it, so it wins the round and {count} point.",
            "Nobody has a card left to answer it, so it wins the round and {count} points.",
            self.points,
        )


@dataclass(frozen=True)
class Certain(Reason):
    """The turn takes the round against every hand that the last rival can hold."""

    count: Count
    rival: Text

    def words(self) -> Text:
        count = self.count
        certain = ngettext(
            "It is certain to take the round, against the {count} possible hand.",
            "It is certain to take the round, against all {count} possible hands.",
            count.hands,
        )
        if not (hidden := count.hand_size - len(count.known)):
            return sentences(certain, card_row(count.known))
        holds = _(
            "{name} holds {number} of the {unseen} unseen cards.",
            name=self.rival,
            number=hidden,
            unseen=len(count.unseen),
        )
        return sentences(certain, holds, card_row(count.unseen) if len(count.unseen) <= FEW_UNSEEN else "")


@dataclass(frozen=True)
class SafeDraw(Reason):
    """The turn stops at a 3 that draws, and can be won without the new card."""

    def words(self) -> Text:
        return _("The 3 draws a new card, and the turn can be won whatever it is.")


@dataclass(frozen=True)
class HopefulDraw(Reason):
    """The turn stops at a 3 that draws, and only the new card can win it."""

    winning: Cards
    unseen: int

    def words(self) -> Text:
        counted = _(
            "The 3 draws a card. Unseen cards that would then win as the rule: {winning} of {unseen}.",
            winning=len(self.winning),
            unseen=self.unseen,
        )
        return sentences(counted, card_row(self.winning))


@dataclass(frozen=True)
class Leads(Reason):
    """The turn ends in the lead, and there is nothing more particular to say for it."""

    rule: Colour
    palette: Cards
    only_way: bool

    def words(self) -> Text:
        lead = holding(self.rule, self.palette)
        if self.only_way:
            return _("It leads with {holding}, and nothing else stays in.", holding=lead)
        return _("It leads with {holding}, and no other turn has better chances.", holding=lead)


@dataclass(frozen=True)
class BetterOdds(Reason):
    """Only the chances set the best turn apart from the one played."""

    whole_game: bool
    """Whether these are the chances of winning the game, or only the round."""
    best: float
    played: float

    def words(self) -> Text:
        odds = {"best": percent(self.best), "played": percent(self.played)}
        if self.whole_game:
            return _("It wins the game about {best} of the time; the turn played, {played}.", **odds)
        return _("It wins the round about {best} of the time; the turn played, {played}.", **odds)


@dataclass(frozen=True)
class Counted(Reason):
    """The best turn is ahead of another on a measure."""

    measure: Measure
    count: Figure
    out_of: int
    rival: Text
    played: Figure | None = None
    """The same count for the turn that was played. None in a hint."""

    def words(self) -> Text:
        best = sentences(self._count(), card_row(self.count.cards))
        if self.played is None:
            return best
        # Translators: follows a sentence that gives a count for the best turn. This is the same count.
        played = _("With the turn played: {number}.", number=self.played.number)
        return sentences(
            best, played, "" if self.played.cards == self.count.cards else card_row(self.played.cards)
        )

    def _count(self) -> Text:
        count = self.count.number
        match self.measure:
            case Measure.THREATS if count:
                return ngettext(
                    "After it, {count} of the {unseen} unseen cards would put {name} ahead on its own.",
                    "After it, {count} of the {unseen} unseen cards would put {name} ahead on their own.",
                    count,
                    unseen=self.out_of,
                    name=self.rival,
                )
            case Measure.THREATS:
                return _("After it, no unseen card would put {name} ahead on its own.", name=self.rival)
            case Measure.KNOCKOUTS if count:
                return ngettext(
                    "After it, {count} of the {unseen} unseen cards would leave the hand with no answer.",
                    "After it, {count} of the {unseen} unseen cards would leave the hand with no answer.",
                    count,
                    unseen=self.out_of,
                )
            case Measure.KNOCKOUTS:
                return _("After it, the hand has an answer to any one unseen card.")
            case Measure.HANDS:
                # Translators: the unseen cards are shown after this sentence.
                return ngettext(
                    "{name} can answer it with {count} of the {hands} hands that the unseen cards make.",
                    "{name} can answer it with {count} of the {hands} hands that the unseen cards make.",
                    count,
                    hands=self.out_of,
                    name=self.rival,
                )
            case Measure.CARDS_LEFT:
                return ngettext(
                    "It leaves {count} card in hand for later turns.",
                    "It leaves {count} cards in hand for later turns.",
                    count,
                )
            case Measure.PALETTE:
                return ngettext(
                    "It builds the palette up to {count} card.",
                    "It builds the palette up to {count} cards.",
                    count,
                )
            case Measure.RULES_KEPT:
                kept = {card.colour for card in self.count.cards}
                return ngettext(
                    "It keeps a winning rule in hand: {colours}.",
                    "It keeps {count} winning rules in hand: {colours}.",
                    count,
                    colours=listing(COLOUR_NAMES[rule] for rule in COLOURS if rule in kept),
                )
            case Measure.REPLIES:
                return ngettext(
                    "It keeps {count} card in hand that would add to this lead.",
                    "It keeps {count} cards in hand that would add to this lead.",
                    count,
                )
            case Measure.POINTS:
                return ngettext(
                    "If nobody answers it, it scores {count} point.",
                    "If nobody answers it, it scores {count} points.",
                    count,
                )


@dataclass(frozen=True)
class KeepsHighest(Reason):
    """The best turn keeps the hand's highest card, which the other spends."""

    card: Card

    def words(self) -> Text:
        return _("It saves the hand's highest card, {card}, for later.", card=the_card(self.card))
