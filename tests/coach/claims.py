"""Counts the facts of a reason again, slowly, on the real game."""

from dataclasses import asdict, replace
from functools import cached_property
from itertools import combinations

import red7core as r7
from red7core.cards import COLOURS
from red7core.coach import reasons
from red7core.coach.prospects import Measure
from red7core.coach.themes import Theme
from tests.coach.plain import stays_in, turns, wins


class Outcome:
    """The table that some moves leave, as far as the mover knows it."""

    def __init__(self, game, moves):
        self.game, self.moves, self.seat = game, moves, game.to_move
        self.view = game.view(self.seat)
        self.table = game.play_all(move for move in moves if move.card).position()
        self.rule, out = self.table["rule"], self.table["out"]
        self.palettes = [[] if seat in out else cards for seat, cards in enumerate(self.table["palettes"])]
        order = [(self.seat + step) % len(self.palettes) for step in range(1, len(self.palettes))]
        self.rivals = [seat for seat in order if seat not in out]
        self.hand = self.table["hands"][self.seat]
        known = set(map(str, self.view.hand.union(self.view.known_top, *self.view.palettes)))
        self.hand = [card for card in self.hand if card in known]
        self.cards_left = len(self.hand) + (str(moves[-1]) != "end")
        self.rules_led = [str(rule) for rule in COLOURS if r7.leader(rule, self.palettes) == self.seat]
        self.ways_out = [
            card for card in self.hand if card[0] in [rule[0].upper() for rule in self.rules_led]
        ]
        self.spent = len(set(map(str, self.view.hand)) - set(self.hand))
        self.drawn = (
            len(self.table["hands"][self.seat])
            + (str(moves[-1]) == "draw")
            - len(self.view.hand)
            + self.spent
        )

    def qualifying(self, seat, *more):
        return r7.qualifying(self.rule, [*self.palettes[seat], *more])

    def points(self, seat):
        return sum(card.number for card in self.qualifying(seat))

    def facing(self, hand):
        """The game in which the next player is to move, with a given hand."""
        hands = [[] for _ in self.palettes]
        hands[self.seat], hands[self.rivals[0]] = self.hand, list(hand)
        rules = asdict(replace(self.view.rules, scoring=False, draw=False))
        fields = {"rule": self.rule, "out": self.table["out"], "to_move": self.rivals[0], "deck": []}
        return r7.Game.from_position({"hands": hands, "palettes": self.palettes, "rules": rules} | fields)

    @property
    def possible_hands(self):
        return list(combinations(self.view.unseen, self.view.hand_sizes[self.rivals[0]]))

    @cached_property
    def threats(self):
        """For each unseen card that can take the lead alone, the games after it does."""
        starts = {card: self.facing([card]) for card in self.view.unseen}
        found = {
            card: [end for turn, end in turns(game) if stays_in(game, turn)] for card, game in starts.items()
        }
        return {card: games for card, games in found.items() if games}

    @cached_property
    def answering_hands(self):
        return [
            hand
            for hand in self.possible_hands
            if set(hand) & set(self.threats) or can_stay_in(self.facing(hand))
        ]

    @cached_property
    def is_certain(self):
        return not any(wins(self.facing(hand)) for hand in self.possible_hands)

    @cached_property
    def knockouts(self):
        assert len(self.rivals) == 1
        return [card for card, games in self.threats.items() if not all(map(can_stay_in, games))]

    def count(self, measure):
        """The figure, and the cards to show for it."""
        seat, number = self.seat, None
        match measure:
            case Measure.THREATS:
                cards = self.threats
            case Measure.KNOCKOUTS:
                cards = self.knockouts
            case Measure.HANDS:
                cards, number = self.view.unseen, len(self.answering_hands)
            case Measure.CARDS_LEFT:
                cards, number = self.hand, self.cards_left
            case Measure.PALETTE:
                cards = self.palettes[seat]
            case Measure.RULES_KEPT:
                cards, number = self.ways_out, len({card[0] for card in self.ways_out})
            case Measure.REPLIES:
                cards = [
                    card
                    for card in self.hand
                    if len(self.qualifying(seat, card)) > len(self.qualifying(seat))
                ]
            case Measure.POINTS:
                cards, number = self.qualifying(seat), self.points(seat)
        return len(cards) if number is None else number, {r7.Card.parse(str(card)) for card in cards}


def without_cards(reason):
    """A reason's sentences, without the rows of cards that follow them."""
    return "".join(text for text, subject in reason.words().pieces() if not isinstance(subject, frozenset))


def can_stay_in(game):
    return any(stays_in(game, turn) for turn, _ in turns(game))


def check_reason(reason, game, better, played=None):
    """Assert every fact of a reason for the better turn, and return its kind."""
    ours, theirs = Outcome(game, better), played and Outcome(game, played)
    rival, unseen = ours.rivals[0], ours.view.unseen
    match reason:
        case reasons.Counted(measure, count):
            assert (count, reason.played) == (ours.count(measure), theirs and theirs.count(measure))
            assert str(reason.rival) == game.names[rival]
            if measure in (Measure.THREATS, Measure.KNOCKOUTS, Measure.HANDS):
                assert reason.out_of == len(ours.possible_hands if measure is Measure.HANDS else unseen)
            return measure
        case reasons.NoWayOut():
            assert not can_stay_in(game)
        case reasons.BetterOut(held_to=held_to):
            assert not stays_in(game, better)
            assert held_to is None or (ours.rivals, held_to) == ([rival], ours.points(rival))
        case reasons.NeedlessExit():
            assert (stays_in(game, better), stays_in(game, played)) == (True, False)
        case reasons.WinsRound(points):
            assert stays_in(game, better)
            assert not any(ours.table["hands"][seat] for seat in ours.rivals)
            assert points == (ours.points(ours.seat) if ours.view.rules.scoring else None)
        case reasons.Certain(count):
            assert (ours.rivals, str(reason.rival)) == ([count.seat], game.names[rival])
            assert (count.unseen, count.hands) == (unseen, len(ours.possible_hands))
            assert ours.is_certain
        case reasons.SafeDraw():
            assert ours.rule in ours.rules_led or ours.ways_out
        case reasons.HopefulDraw(winning, of):
            assert (winning, of) == ({card for card in unseen if card.colour in ours.rules_led}, len(unseen))
        case reasons.Leads(rule, palette, only_way):
            assert (rule, set(map(str, palette))) == (ours.rule, set(ours.palettes[ours.seat]))
            assert rule in ours.rules_led
            assert not only_way or {turn[:-1] for turn, _ in turns(game) if stays_in(game, turn)} == {
                better[:-1]
            }
        case reasons.KeepsHighest(card):
            assert card == max(ours.view.hand)
            assert str(card) in set(ours.hand) - set(theirs.hand if theirs else ())
        case _:
            assert isinstance(reason, reasons.BetterOdds)
    return type(reason)


def check_theme(theme, game, better, played):
    """Assert that what a theme says of the turn played is true, without looking at its reason."""
    ours, theirs = Outcome(game, better), Outcome(game, played)

    def gain(measure):
        return ours.count(measure)[0] - theirs.count(measure)[0]

    def fewer_knockouts():
        return len(ours.rivals) == 1 and gain(Measure.KNOCKOUTS) < 0

    def goes_out(turn):
        return turn[-1].closes_turn and not stays_in(game, turn)

    match theme:
        case Theme.FOLDING_LATE:
            assert (goes_out(better), goes_out(played)) == (True, False)
        case Theme.FOLDING_EARLY:
            assert (goes_out(better), goes_out(played)) == (False, True)
        case Theme.SPENDING:
            assert ours.spent < theirs.spent
        case Theme.DRAWING:
            assert ours.drawn > theirs.drawn
        case Theme.BUILDING:
            assert gain(Measure.PALETTE) > 0
        case Theme.POINTS:
            assert gain(Measure.POINTS) > 0
        case Theme.WAY_OUT:
            assert gain(Measure.RULES_KEPT) > 0 or fewer_knockouts()
        case Theme.NO_REPLY:
            assert gain(Measure.REPLIES) > 0
        case Theme.WEAK_LEAD:
            assert gain(Measure.THREATS) < 0
        case Theme.COUNTING:
            assert len(ours.view.unseen) <= 16
            fewer = gain(Measure.THREATS) < 0 or fewer_knockouts() or gain(Measure.HANDS) < 0
            assert fewer or (ours.is_certain and not theirs.is_certain)
