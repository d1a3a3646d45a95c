"""What each person owes the table, and whom it is waiting for.

Relays limit how often a device may write. So a duty waits for its person's next turn and goes out with it,
unless the game cannot go on without it.
"""

from collections.abc import Iterator

from ..errors import Red7Error
from ..moves import END
from .facts import CardKey, Fact, Left, Objected, Ousted, Played, Replaced, Resigned, Revealed
from .hands import Hands
from .layout import FaceDownLayout, Slot
from .locks import card_key, card_secret
from .stage import Stage
from .tree import GameTree


def cards_awaited(tree: GameTree) -> set[int]:
    """The people whose keys, passes or shares the next turn has to wait for."""
    stage = tree.now
    if stage.undealt:
        return tree.decks.awaited(stage.layout.palettes)
    return tree.decks.awaited(stage.layout.slots(stage.game.to_move), stage.mover)


class Duties:
    """One person's duties."""

    def __init__(self, tree: GameTree, private_key: str, key: str) -> None:
        self._tree, self._key, self._seat = tree, key, tree.seating.keys.index(key)
        self._secret = card_secret(private_key)
        self._hands = Hands(tree.decks, self._seat, self._secret)

    def owed(self, *, with_a_turn: bool) -> list[Fact]:
        """What is to be said now. Saying it may bring more."""
        tree, stage, seat = self._tree, self._tree.now, self._seat
        if extra := tree.extra_duties():
            return extra
        if tree.has_gone(seat):
            return []
        if seat not in stage.layout.people:
            return [Ousted(), *self.revealing()]
        if not tree.is_locked(stage.layout.shuffles[-1]):
            return []
        if finish := tree.finish():
            return self.revealing(finish.stopper)
        if tree.said(seat, Revealed):  # Their hand is open to all now, so they cannot play on.
            return [Resigned()] if self._revealed_in_vain() else []
        if gone := [each for each in stage.layout.people if tree.has_gone(each)]:
            return [Replaced(stage.mark, gone[0])]
        if not tree.said(seat, CardKey):
            return [card_key(tree.decks.curve, self._secret, self._key)]
        try:
            return self._playing(stage, with_a_turn=with_a_turn)
        except Red7Error:
            return [Objected(stage.mark, tuple(tree.decks.heard))]

    def revealing(self, stopper: int | None = None) -> list[Fact]:
        """This person's secret, unless it is out already."""
        if self._tree.said(self._seat, Revealed):
            return []
        return [Revealed(self._tree.now.mark, self._secret, stopper)]

    def leaving(self) -> list[Fact]:
        """What a person says as they go. The round is dealt again, so their secret opens nothing in play."""
        return [Left(), *self.revealing()]

    def _revealed_in_vain(self) -> bool:
        """Whether the turn that seemed to end the game has been outweighed by another branch."""
        tree = self._tree
        elsewhere = tree.stages.keys() - {stage.mark for stage in tree.line(tree.now)}
        return any(each.mark in elsewhere for each in tree.said(self._seat, Revealed))

    def _playing(self, stage: Stage, *, with_a_turn: bool) -> list[Fact]:
        """Raises Red7Error if somebody has plainly cheated, so that the game should stop and be checked."""
        tree, seat = self._tree, self._seat
        if tree.decks.two_faced or stage.mark in tree.misdealt or not self._hands.are_possible(stage):
            raise Red7Error("The cards cannot be as they seem.")
        if stage.must_fold and (with_a_turn or seat == stage.mover):
            return [Played(stage.mark, (END,))]
        if seat in _deciders(stage) and not (with_a_turn or seat in cards_awaited(tree)):
            return []  # The rest can go out with this person's next turn.
        decks, latest = tree.decks, stage.next_deal or stage.layout
        shuffles = [each for each in latest.shuffles if each.since == latest.since]
        shuffling = [fact for shuffle in shuffles for fact in decks.shuffling(shuffle, seat, self._secret)]
        return shuffling or list(decks.sharing(list(self._to_share(stage)), seat, self._secret, stage.mark))

    def _to_share(self, stage: Stage) -> Iterator[Slot]:
        """The slots that are not this person's to see alone, and never will be."""
        layout, rules = stage.layout, stage.game.setup.rules
        yield from self._dealt_to_others(layout)
        for seat, each in layout.used:  # A card that was drawn as a round ended is still its player's to see.
            if isinstance(each, Slot) and layout.holder(seat) != self._seat:
                yield each
        # Shares can be left in advance by a person who has no more turns to make. While two others still
        # have, each keeps the other from opening anything too soon.
        deciders = _deciders(stage)
        if self._seat in deciders or len(deciders) < 2:
            return
        coming: list[Slot] = []
        if stage.next_deal:
            coming += self._dealt_to_others(stage.next_deal)
        elif (rules.draw or rules.actions) and (rules.deck == "bank" or not rules.scoring):
            coming += (each for each in layout.deck if isinstance(each, Slot))
        decks = self._tree.decks
        for slot in (each for each in coming if decks.is_done(each.shuffle)):
            # One of them may have left theirs already, by folding on a second device in a turn that lost.
            if sum(not decks.share_of(seat, slot) for seat in deciders) >= 2:
                yield slot

    def _dealt_to_others(self, layout: FaceDownLayout) -> Iterator[Slot]:
        yield from layout.palettes
        for seat in range(len(layout.hands)):
            if layout.holder(seat) != self._seat:
                yield from layout.slots(seat)


def _deciders(stage: Stage) -> set[int]:
    """The people who still have choices to make in this round, for themselves or for a bot."""
    table = stage.game.table
    return {stage.layout.holder(seat) for seat in table.still_in if table.hands[seat]}
