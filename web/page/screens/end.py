"""The end of a game: who won, the rounds, what the game earned, and the next step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core import Game, Red7Error
from red7core.cards import Colour
from red7core.display.ending import Ending, Outcome
from red7core.display.history import running_standings
from red7core.language.players import OPPONENT_NAMES, Roster
from red7core.language.progress import RATING, SCORE_TO_BEAT, YOUR_SCORE, daily_boast, signed, star_won
from red7core.language.words import PRESET_NAMES, percent, series
from red7core.message import Text, _, pgettext
from red7core.opponents import COLOUR_OF, opponent_of
from red7core.play.seating import deal
from red7core.progress.achievements import ACHIEVEMENTS
from red7core.progress.daily import day_of
from red7core.progress.gains import Gains, Unrated, gains_of
from red7core.progress.ladder import Star
from red7core.progress.results import margin, opponents_in
from red7core.storage.daily_link import DailyLink, score_to_beat
from red7core.storage.links import record_link
from red7core.storage.results import load_results
from red7core.storage.statistics import running_scores

from .. import sound
from ..actions import action
from ..app import App
from ..awards import achievement, award, figure, star
from ..dom import arrange, by_id, make, set_attributes, show, write
from ..faces import animal_face
from ..home import ResultsScreen, play_against, start_game, update_home
from ..locale import local_date, local_number
from ..notices import announce
from ..podium import draw_podium, throw_confetti
from ..tasks import last_of
from ..transfer import Transfer

if TYPE_CHECKING:
    from js import Element

_WHY_UNRATED = {
    Unrated.ASSISTED: _("This game had a hint or an undo, so it does not count."),
    Unrated.KNOWN_DEAL: _("You have played this deal before, so it does not count."),
    Unrated.SINGLE_ROUND: _("A single round earns no rating or stars."),
}


class EndScreen(ResultsScreen):
    """One of the player's finished games."""

    section = "end"
    title = _("Game over")

    def __init__(self, app: App, identity: str) -> None:
        super().__init__(app)
        saved = app.archive.find(identity)
        if saved.watched or not saved.winners:
            raise Red7Error(_("That game is no longer in the list."))
        self._saved, game = saved, saved.replayed()
        self._ending = Ending(game, Roster(game.setup.players, saved.you))
        self._day = day_of(game.setup.seed, str(game.setup.rules), opponents_in(game))
        self._gains: Gains | None = None
        self._next: Star | None = None
        self._accuracy: Text | None = None
        """None until the coach has worked it out."""

    @property
    def game(self) -> Game:
        return self._ending.game

    def enter(self) -> None:
        ending, players = self._ending, self.game.setup.players
        self.app.set_phase("game-over")
        animals = filter(None, (opponent_of(players[seat].level) for seat in self.game.winners))
        colour = next(map(COLOUR_OF.get, animals), Colour.INDIGO)
        by_id("end").className = f"screen {colour} {'triumph' if ending.triumph else ''}"
        draw_podium(ending)
        throw_confetti(ending.triumph and self.app.preferences.animated)
        if ending.triumph or ending.outcome is Outcome.LOST:
            sound.play("triumph" if ending.triumph else "defeat")
        announce(ending.title)
        self.draw(afresh=True)

    def draw(self, *, afresh: bool = False) -> None:
        results = load_results(self.app.store)
        gains = gains_of(self.game, results)
        following = None if self._day else self._ending.next_challenge(results)
        if afresh or (gains, following) != (self._gains, self._next):  # Or their animation would start again.
            self._gains, self._next = gains, following
            self._draw_earned()
            self._draw_buttons()
        self._draw_figures()
        write("end-note", self._note())
        update_home(self.app, self.app.archive.current())

    async def work(self) -> None:
        from red7core.coach.review import shared_review

        await super().work()
        if (you := self._ending.roster.you) is not None:
            accuracy = (await last_of(iter(shared_review(self.game, you)))).accuracy
            self._accuracy = "–" if accuracy is None else percent(accuracy)
            self._draw_figures()

    @action("play-next")
    def on_play_next(self, _argument: str) -> None:
        if self._next:
            play_against(self.app, *self._next)

    @action("play-again")
    def on_play_again(self, _argument: str) -> None:
        start_game(self.app, deal(self.game.setup.rules, self._saved.players))

    @action("review")
    def on_review(self, _argument: str) -> None:
        self.app.go(f"review:{self._saved.identity}")

    @action("replay")
    def on_replay(self, _argument: str) -> None:
        self.app.go(f"replay:{self._saved.identity}")

    @action("share-result")
    def on_share_result(self, _argument: str) -> None:
        ending, you = self._ending, self._ending.roster.you
        if self._day and self._counts and you is not None:
            score = margin(self.game, you)
            boast = daily_boast(local_date(self._day.isoformat()), opponents_in(self.game)[0], score)
            rounds = "".join("🟩" if won.seat == you else "⬛" for won in ending.rounds)
            Transfer(self.app).share(DailyLink(self._day, score).link, f"{boast}\n{rounds}")
        else:
            Transfer(self.app).share(record_link(self.game), ending.invitation)

    @property
    def _counts(self) -> bool:
        return bool(self._gains and not self._gains.unrated)

    def _note(self) -> Text:
        """Why the game did not count, how it compares with a friend's, or the score between its people."""
        if self._gains and self._gains.unrated:
            return _WHY_UNRATED[self._gains.unrated]
        if self._day and (goal := score_to_beat(self.app.store, self._day)) is not None:
            beaten = margin(self.game, self._saved.people[0]) > goal
            return _("You beat your friend's score!") if beaten else ""
        if len(self._saved.people) < 2:
            return ""
        others = (saved for saved in self.app.archive.games() if saved.identity != self._saved.identity)
        score = running_scores([self._saved, *others])[0]
        wins = series(
            _("{name}: {score}", name=each.name, score=each.score) for each in running_standings(score)
        )
        return _("Games won so far: {wins}", wins=wins) if score.played > 1 else ""

    def _draw_figures(self) -> None:
        figures, gains, you = [], self._gains, self._ending.roster.you
        if self._day and you is not None:
            figures.append(figure(signed(margin(self.game, you)), YOUR_SCORE))
            if (score := score_to_beat(self.app.store, self._day)) is not None:
                figures.append(figure(signed(score), SCORE_TO_BEAT))
        if gains:
            figures.append(figure(local_number(gains.rating), RATING, gains.change if self._counts else None))
        if you is not None:
            figures.append(figure(self._accuracy or "…", _("Accuracy")))
            set_attributes(figures[-1], aria_busy=True if self._accuracy is None else None)
        by_id("end-figures").replaceChildren(*figures)

    def _draw_earned(self) -> None:
        earned: list[Element] = []
        if gains := self._gains:
            title = _("New star")
            earned += [award(star(won=True), title, star_won(*each), "panel") for each in sorted(gains.stars)]
            earned += [achievement(name) for name in gains.achievements if name in ACHIEVEMENTS]
        items = [make("li", "", each) for each in earned]
        for order, item in enumerate(items):
            item.style.setProperty("--order", str(order))
        by_id("end-earned").replaceChildren(*items)

    def _draw_buttons(self) -> None:
        """One large button for the next step, and the others in a row beneath it."""
        first = "share-result" if self._day and self._counts else "play-next" if self._next else "play-again"
        reviewable = bool(self.game.setup.people)
        show("play-next", self._next)
        show("to-review", reviewable)
        show("to-replay", not (reviewable and self._next))
        write("play-again", _("Play again") if first == "play-again" else pgettext("play again", "Again"))
        if self._next:
            opponent, rules = self._next
            label = make("span", "", _("Next: {name}", name=OPPONENT_NAMES[opponent]))
            if rules != "standard":
                label.append(" ", make("small", "", PRESET_NAMES[rules]))
            by_id("play-next").replaceChildren(animal_face(opponent), label)
        names = dict.fromkeys((first, "play-next", "to-review", "to-replay", "play-again", "share-result"))
        for name in names:
            by_id(name).className = "large" if name == first else ""
        arrange(by_id("end-buttons"), [by_id(name) for name in names])
