"""Counts the facts of a reason again, slowly, on the real game."""

from dataclasses import asdict, replace
from functools import cached_property

import red7core as r7
from red7core.cards import COLOURS
from red7core.coach import reasons
from red7core.coach.reasons import Measure
from tests.coach.plain import stays_in, turns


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
        self.cards_left = len(self.hand) + (str(moves[-1]) == "draw")
        self.rules_led = [str(rule) for rule in COLOURS if r7.leader(rule, self.palettes) == self.seat]
        self.rules_kept = [
            rule for rule in self.rules_led if any(card[0] == rule[0].upper() for card in self.hand)
        ]

    def points(self, seat):
        return sum(card.number for card in r7.qualifying(self.rule, self.palettes[seat]))

    @cached_property
    def threats(self):
        """For each unseen card that can take the lead alone, the games after it does."""
        found = {}
        for card in self.view.unseen:
            hands = [[] for _ in self.palettes]
            hands[self.seat], hands[self.rivals[0]] = self.hand, [card]
            rules = asdict(replace(self.view.rules, scoring=False, draw=False))
            fields = {"rule": self.rule, "out": self.table["out"], "to_move": self.rivals[0], "deck": []}
            game = r7.Game.from_position({"hands": hands, "palettes": self.palettes, "rules": rules} | fields)
            found[card] = [after for turn, after in turns(game) if stays_in(game, turn)]
        return [games for games in found.values() if games]

    @cached_property
    def knockouts(self):
        assert len(self.rivals) == 1
        return sum(not all(map(can_stay_in, games)) for games in self.threats)

    def count(self, measure):
        return {
            Measure.THREATS: lambda: len(self.threats),
            Measure.KNOCKOUTS: lambda: self.knockouts,
            Measure.CARDS_LEFT: lambda: self.cards_left,
            Measure.RULES_LED: lambda: len(self.rules_led),
            Measure.POINTS: lambda: self.points(self.seat),
        }[measure]()


def can_stay_in(game):
    return any(stays_in(game, turn) for turn, _ in turns(game))


def check_reason(reason, game, better, played=None):
    """Assert every fact of a reason for the better turn, and return its kind."""
    ours, theirs = Outcome(game, better), played and Outcome(game, played)
    rival, unseen = ours.rivals[0], ours.view.unseen
    match reason:
        case reasons.Counted(measure, count):
            assert (count, reason.played) == (ours.count(measure), theirs and theirs.count(measure))
            assert (reason.unseen, str(reason.rival)) == (len(unseen), game.names[rival])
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
        case reasons.SafeDraw():
            assert ours.rule in ours.rules_led or ours.rules_kept
        case reasons.HopefulDraw(winning, of):
            assert (winning, of) == (sum(card.colour in ours.rules_led for card in unseen), len(unseen))
        case reasons.Leads(rule, palette, only_way):
            assert (rule, set(map(str, palette))) == (ours.rule, set(ours.palettes[ours.seat]))
            assert rule in ours.rules_led
            assert not only_way or {turn[:-1] for turn, _ in turns(game) if stays_in(game, turn)} == {
                better[:-1]
            }
        case reasons.KeepsRules(rules):
            assert list(rules) == ours.rules_kept
            assert not theirs or len(theirs.rules_kept) < len(rules)
        case reasons.KeepsHighest(card):
            assert card == max(ours.view.hand)
            assert str(card) in set(ours.hand) - set(theirs.hand if theirs else ())
        case _:
            assert isinstance(reason, reasons.BetterOdds)
    return type(reason)
