"""The puzzle of the day and more on demand, and a puzzle."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from red7core.cards import highest_first
from red7core.coach.calendar import GRADES, streak
from red7core.coach.puzzles import daily
from red7core.display import puzzles as shown
from red7core.display.hints import solution_steps
from red7core.message import _, ngettext, pgettext
from red7core.play.situation import Phase
from red7core.storage.kinds import PROGRESS

from .. import sound
from ..actions import action
from ..app import App, Screen
from ..bar import offer_tool, write_place
from ..browser import local_day
from ..cards import picture
from ..dom import button, by_id, make, set_attributes, show, write
from ..notices import announce
from ..tasks import last_of
from ..transfer import Transfer
from .practice import PracticeScreen

if TYPE_CHECKING:
    from js import Element


def _today() -> date:
    return date(*local_day())


class PuzzlesScreen(Screen):
    """Today's puzzle with the streak, and the next one of each grade."""

    section = "puzzles"
    title = _("Puzzles")

    def draw(self) -> None:
        progress, today = PROGRESS.load(self.app.store), _today()
        puzzle, solved = daily(today), today in progress.days
        by_id("daily-puzzle").className = puzzle.game.table.rule
        write("daily-puzzle-state", _("Solved. A new one comes tomorrow.") if solved else puzzle.title)
        write("puzzle-streak", shown.streak_sentence(streak(progress.days, today)))
        by_id("puzzle-week").replaceChildren(*_week(progress.days, today))
        write("solve-daily", _("Solve again") if solved else pgettext("a puzzle", "Solve"))
        by_id("solve-daily").className = "" if solved else "primary"
        set_attributes(by_id("defender"), data_mood="sad" if solved else "calm")

        hand = [picture(card, "mini") for card in highest_first(puzzle.game.table.hands[0])]
        for index, card in enumerate(hand):
            card.style.setProperty("--from-middle", str(index - (len(hand) - 1) / 2))
        by_id("daily-puzzle-hand").replaceChildren(*hand)
        by_id("puzzle-grades").replaceChildren(*(_grade_tile(grade, progress.puzzles) for grade in GRADES))

    @action("share-daily")
    def on_share_daily(self, _argument: str) -> None:
        Transfer(self.app).share(shown.OpenPuzzle.at("today", _today()).link)


class PuzzleScreen(PracticeScreen):
    """One puzzle. Its route is `puzzle:easy-12`, `puzzle:today` or `puzzle:2027-03-04`."""

    def __init__(self, app: App, name: str) -> None:
        self._opened = shown.OpenPuzzle.at(name, _today())
        super().__init__(app, self._opened.puzzle)

    def enter(self) -> None:
        self.app.remember(self._opened.address)  # A reload after midnight must not swap the puzzle.
        super().enter()

    def draw(self) -> None:
        offer_tool("hint", shown=not self.practice.solved, enabled=self.device.phase is Phase.YOUR_TURN)
        super().draw()
        write_place(self._opened.place(_today()))

    def keys(self) -> dict[str, tuple[str, str]]:
        return super().keys() | {"h": ("hint", "")}

    def offers(self) -> set[str]:
        return super().offers() | {"puzzle"}

    def solved(self) -> None:
        opened, today = self._opened, _today()
        PROGRESS.save(self.app.store, opened.progress(today))
        progress = PROGRESS.load(self.app.store)
        count, sentence = opened.tally(progress, today)
        write("solved-count", str(count))
        write("solved-text", sentence)
        by_id("solved-week").replaceChildren(*_week(progress.days, today))
        show("solved-week", opened.counts_for_streak(today))
        show("brief", False)
        show("solved", True)
        announce(sentence)
        sound.play("triumph")

    def onward(self) -> None:
        following = shown.next_unsolved(self._opened.puzzle.grade, PROGRESS.load(self.app.store).puzzles)
        self.app.go("puzzles" if self._opened.day else f"puzzle:{following}", replace=True)

    @action("hint")
    def on_hint(self, _argument: str) -> None:
        if self.device.advise_further():
            self.changed()
        elif self.device.phase is Phase.YOUR_TURN and not self.task.running:
            self.task.start(self._find_hint)

    @action("copy-puzzle")
    def on_copy_puzzle(self, _argument: str) -> None:
        Transfer(self.app).share(self._opened.link)

    @action("share-solved")
    def on_share_solved(self, _argument: str) -> None:
        boast = self._opened.boast(PROGRESS.load(self.app.store), _today())
        Transfer(self.app).share(self._opened.link, boast)

    async def _find_hint(self) -> None:
        game = self.practice.referee.game
        moves = await last_of(self._opened.puzzle.solving(game))
        if moves and game is self.practice.referee.game:
            self._opened.hinted = True
            self.device.advise(solution_steps(moves))
            self.changed()


def _week(solved: frozenset[date], today: date) -> list[Element]:
    days = []
    for index, (colour, done) in enumerate(shown.last_week(solved, today)):
        days.append(make("i", f"symbol {colour}" if done else "symbol missed"))
        days[-1].style.setProperty("--day", str(index))
    return days


def _grade_tile(grade: str, solved: frozenset[str]) -> Element:
    name, colour = shown.GRADE_LOOKS[grade]
    tile = button(name, "go", f"puzzle:{shown.next_unsolved(grade, solved)}", colour)
    tile.prepend(make("i", "symbol"))
    count = shown.count_solved(grade, solved)
    tile.append(" ", make("small", "", ngettext("{count} solved", "{count} solved", count)))
    return tile
