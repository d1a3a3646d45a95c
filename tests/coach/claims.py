"""Reads the figures back out of a reason, and counts them again on the real game."""

import re
from dataclasses import asdict, replace
from functools import cached_property
from itertools import accumulate

import red7core as r7
from red7core.cards import COLOURS
from red7core.language.words import holding
from red7core.turn import Turn
from tests.coach.plain import named_cards, stays_in, turns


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
        steps = accumulate(moves, Turn.after, initial=game.turn)
        self.draws_nothing_unseen = not any(step.blind for step in steps)
        self.hand_size = len(self.hand) + (str(moves[-1]) == "draw")
        self.leads = [str(rule) for rule in COLOURS if r7.leader(rule, self.palettes) == self.seat]
        self.reserves = [rule for rule in self.leads if any(card[0] == rule[0].upper() for card in self.hand)]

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


def can_stay_in(game):
    return any(stays_in(game, turn) for turn, _ in turns(game))


def _only_way(ours):
    return {turn[:-1] for turn, _ in turns(ours.game) if stays_in(ours.game, turn)} == {ours.moves[:-1]}


def _another_turn(measure):
    def holds(ours, _, text):
        others = (Outcome(ours.game, turn) for turn, _ in turns(ours.game) if stays_in(ours.game, turn))
        foreseen = (other for other in others if other.draws_nothing_unseen)
        return any(measure(other) == _figure(text) for other in foreseen)

    return holds


def _figure(text):
    return int(text) if text.isdigit() else 0


def _saviours(ours):
    return sum(card.colour in ours.leads for card in ours.view.unseen)


def _highest(ours, theirs, text):
    (card,) = named_cards(text)
    return card == str(max(ours.view.hand)) and card in ours.hand and not (theirs and card in theirs.hand)


N = r"(\d+|[Nn]one)"

# Each pattern's figures, as counted from the better turn and, in a review, the one played.
FIGURES = {
    rf"of the {N} unseen card": lambda ours, _: [len(ours.view.unseen)],
    rf"{N} (?:of the \d+ )?unseen cards? would put": lambda ours, _: [len(ours.threats)],
    rf"ahead on \w+ own; after your turn, {N}": lambda _, theirs: [len(theirs.threats)],
    rf"you can answer {N}": lambda ours, _: [len(ours.threats) - ours.knockouts],
    rf"{N} of the .* knock you out .*, {N}": lambda ours, theirs: [ours.knockouts, theirs.knockouts],
    rf"leaves you {N} card": lambda ours, _: [ours.hand_size],
    rf"yours left {N}": lambda _, theirs: [theirs.hand_size],
    rf"keeps {N} rule": lambda ours, _: [len(ours.reserves)],
    rf"Your turn kept {N}": lambda _, theirs: [len(theirs.reserves)],
    rf"under {N} of the 7 rules": lambda ours, _: [len(ours.leads)],
    rf"your turn, under {N}": lambda _, theirs: [len(theirs.leads)],
    rf"(?:you score|the round and) {N} point": lambda ours, _: [ours.points(ours.seat)],
    rf"stood to score {N}": lambda _, theirs: [theirs.points(theirs.seat)],
    rf"holds .* to {N} point": lambda ours, _: [ours.points(*ours.rivals)],
    rf"{N} of the \d+ unseen cards? would then win": lambda ours, _: [_saviours(ours)],
}
STATEMENTS = {
    r"No turn can keep you in": lambda ours, *_: not can_stay_in(ours.game),
    r"your only way to stay in": lambda ours, *_: _only_way(ours),
    r"You had a way to stay in": lambda ours, theirs, _: (
        stays_in(ours.game, ours.moves) and not stays_in(ours.game, theirs.moves)
    ),
    r"cards left, so this wins": lambda ours, *_: not any(ours.table["hands"][seat] for seat in ours.rivals),
    r"(?<=ou lead with )[^.,]+": lambda ours, _, text: (
        ours.rule in ours.leads and text == holding(ours.rule, ours.game.play_all(_open(ours)).turn.palette)
    ),
    r"(?<=you lead under: )[^.]+": lambda ours, _, text: re.split(", | and ", text) == ours.reserves,
    r"(?<=would put ).*(?= ahead)": lambda ours, _, text: text == ours.game.names[ours.rivals[0]],
    r"you can answer (it|them all)": lambda ours, *_: ours.knockouts == 0,
    r"(?<=a different choice allows )\w+": _another_turn(lambda other: len(other.threats)),
    r"(?<=a different choice leaves )\w+": _another_turn(lambda other: other.hand_size),
    r"It earns a draw": lambda ours, *_: str(ours.moves[-1]) == "draw",
    r"keeps the \w+ \d, the highest": _highest,
    r"you hold a rule that wins": lambda ours, *_: bool(ours.reserves),
}


def _open(outcome):
    return [move for move in outcome.moves if move.card]


def check_reason(text, game, better, played=None):
    """Assert every claim of a reason, and return the patterns of those that it made."""
    ours, theirs = Outcome(game, better), played and Outcome(game, played)
    made = set()
    for pattern, count in FIGURES.items():
        if found := re.search(pattern, text):
            said = list(map(_figure, found.groups()))
            assert said == count(ours, theirs), text
            made.add(pattern)
    for pattern, holds in STATEMENTS.items():
        if found := re.search(pattern, text):
            assert holds(ours, theirs, found[0]), text
            made.add(pattern)
    assert made or "%" in text, f"Nothing checks: {text}"
    return made
