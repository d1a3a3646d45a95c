"""A try at a challenge, on the table. It is saved apart from games, so it earns no star or rating."""

from __future__ import annotations

from contextlib import suppress

from ...bots import Bot
from ...challenges.opponents import CHALLENGES
from ...challenges.rounds import YOU
from ...display.prompt import Control, Prompt
from ...display.scene import Viewpoint
from ...display.summary import Payoff, Summary
from ...errors import Red7Error, quote
from ...game import Game
from ...language.challenges import challenge_label, so_many_of
from ...language.words import sentences
from ...message import Text, _
from ...moves import notation
from ...play.device import Device
from ...play.referee import LocalReferee
from ...play.situation import Phase
from ...progress.challenges import KEYS, ChallengeTry, MetChallenges
from ...progress.rewards import Reward
from ...storage.collection import earned_rewards
from ...storage.kinds import CHALLENGE_TRIES, MET_CHALLENGES
from ...storage.store import Store
from ...text import fold
from .. import routes
from ..app import App
from ..home import remember_home
from ..table.controller import Controller, Display
from ..table.pacing import BotSeat, Pacing
from ..table.play import Play
from ..table.screen import TableScreen
from ..tasks import last_of

_DONE = _("Challenge done!")


def open_challenge(app: App, route: routes.Challenge) -> TableScreen:
    """The table of a challenge, with the try that is under way, or a new one."""
    return TableScreen(ChallengeController(app, route))


def checked_key(text: str) -> str:
    """Read a challenge's key, as a link or a person gives it."""
    key = "-".join(fold(text).replace("-", " ").split())
    if key not in CHALLENGES:
        raise Red7Error(
            _("{text} is not a challenge: give an opponent and 1 to 7, like otter-4.", text=quote(text))
        )
    return key


def title_of(key: str) -> Text:
    """A challenge's place and name."""
    return _("{label}: {name}", label=challenge_label(key), name=CHALLENGES[key].name)


def try_under_way(store: Store, key: str) -> Game | None:
    """The saved try at a challenge, if it has begun and is not yet decided."""
    game = _saved_try(store, key)
    return game if game and not CHALLENGES[key].standing(game.events).is_over else None


def _saved_try(store: Store, key: str) -> Game | None:
    if saved := CHALLENGE_TRIES.load(store, key):
        with suppress(Red7Error):  # Another release may have dealt this challenge otherwise.
            return CHALLENGES[key].begin().play_all(saved.moves.split())
    return None


class ChallengeController(Controller):
    """It stops the game as soon as the goal is met or missed. There is no hint and no undo."""

    play: Play

    def __init__(self, app: App, route: routes.Challenge) -> None:
        super().__init__(app, route)
        self.key = checked_key(route.key or MET_CHALLENGES.load(app.store).next_after() or KEYS[-1])
        self.title = title_of(self.key)
        self._challenge = challenge = CHALLENGES[self.key]
        saved = _saved_try(app.store, self.key) if route.paused else try_under_way(app.store, self.key)
        self._saved = saved or challenge.begin()
        self._referee, self._pacing = LocalReferee(self._saved), Pacing(app)
        self.standing = challenge.standing(self._saved.events)
        self.new_rewards: list[Reward] = []
        seats = {seat: self._seat_for(bot) for seat, bot in challenge.bots().items()}
        self._device = Device(self._referee, [YOU], seats, summing_up=route.paused)
        buttons = {Control.SKIP: self._pacing.skipping.set, Control.AGAIN: self.on_start_again}
        self.play = Play(app, self._device, buttons)

    def update(self) -> None:
        if self._referee.game is not self._saved:
            self._save()
        if self.standing.is_over:
            self._device.match.stop()
        phase = self._device.phase
        self.route = routes.Challenge(self.key, paused=self.standing.is_over or phase is Phase.ROUND_OVER)
        if phase is not Phase.WAITING:
            self._pacing.skipping.clear()

    def display(self, viewpoint: Viewpoint) -> Display:
        shown, challenge = self.play.display(viewpoint), self._challenge
        shown = shown._replace(brief=(self._progress or challenge.name, challenge.brief))
        if challenge.rounds:
            number = self._device.match.view(YOU).round
            shown = shown._replace(
                place=_("Round {number} of {total}", number=number, total=challenge.rounds)
            )
        if not challenge.is_race:
            shown = _without_race(shown)
        if self.standing.met:
            shown = shown._replace(summary=self._celebration(shown.summary), prompt=Prompt(_DONE, ""))
            return shown._replace(phase=str(Phase.GAME_OVER), brief=None)
        if self.standing.missed:
            return shown._replace(phase=str(Phase.VERDICT), summary=None, prompt=self._failure(shown.summary))
        return shown

    def enter(self) -> None:
        self.app.notices.announce(sentences(self.title, self._challenge.brief))

    def offers(self) -> set[str]:
        return {"challenge"}

    def on_start_again(self) -> None:
        CHALLENGE_TRIES.remove(self.app.store, self.key)
        self.app.go(routes.Challenge(self.key), replace=True)

    def on_next_round(self) -> None:
        if not self.standing.is_over:
            self.play.on_next_round()

    def on_to_end(self) -> None:
        if self.standing.met:
            following = MET_CHALLENGES.load(self.app.store).next_after(self.key)
            self.app.go(routes.Challenges(following or self.key), replace=True)

    @property
    def _progress(self) -> Text:
        """The goal's count. A race for the game needs none, as each seat shows its score."""
        goal = self._challenge.goal
        if self._challenge.is_race:
            return ""
        count = so_many_of(min(self.standing.reached, goal.needed), goal.needed)
        return _("{label}: {count}", label=goal.label, count=count)

    def _celebration(self, last_round: Summary | None) -> Summary:
        """It shows the winning cards, if a round that the player won has met the goal."""
        summary = last_round if last_round and last_round.triumph else Summary("", triumph=True)
        news = sentences(*(reward.news for reward in self.new_rewards))
        text = news or self._challenge.brief
        return summary._replace(title=self.title, text=text, payoff=Payoff.HUGE, cheer=_DONE)

    def _failure(self, last_round: Summary | None) -> Prompt:
        result = last_round.title if last_round else ""
        count = _("{title}.", title=self._progress) if self._progress else ""
        text = sentences(result, self.standing.missed or "", count)
        return Prompt(_("Not this time."), text, (Control.AGAIN,), primary=Control.AGAIN, alarm=True)

    def _seat_for(self, bot: Bot) -> BotSeat:
        """The settings have no say in how it plays, or a challenge might not be winnable."""
        return BotSeat(self.app, self._pacing, lambda view: last_of(self.app, bot.think(view)))

    def _save(self) -> None:
        store, self._saved = self.app.store, self._referee.game
        self.standing = self._challenge.standing(self._saved.events)
        if self.standing.met:  # First, so that a page killed between the two writes has lost nothing.
            before = earned_rewards(store)
            MET_CHALLENGES.save(store, MetChallenges(frozenset([self.key])))
            self.new_rewards = [reward for reward in earned_rewards(store) if reward not in before]
            remember_home(self.app, self.app.archive.current())
            self.app.notices.announce(sentences(_DONE, *(reward.news for reward in self.new_rewards)))
            if self.app.preferences.settings.sound:
                self.app.browser.play("triumph")
        CHALLENGE_TRIES.save(store, self.key, ChallengeTry(notation(self._saved.moves)))


def _without_race(shown: Display) -> Display:
    """Where the goal is not to win the game, the target and the standings would only mislead."""
    summary = shown.summary and shown.summary._replace(payoff=Payoff.PLAIN, cheer="", standings=())
    return shown._replace(summary=summary, bare=frozenset(["target"]))
