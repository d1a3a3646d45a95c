"""History: the statistics, and the list of games."""

from js import window

from red7core.display.history import (
    Contender,
    labels,
    outcome,
    running_standings,
    standings,
    starting_time,
    tally_lines,
)
from red7core.language.players import OPPONENT_NAMES
from red7core.language.words import rules_name
from red7core.message import _, ngettext
from red7core.opponents import COLOUR_OF
from red7core.profile import Profile
from red7core.screens.actions import doing
from red7core.screens.later.history import HistoryScreen
from red7core.storage.saved import SavedGame
from red7core.storage.statistics import RunningScore, Tally

from ...drawing.dom import Node, button, by_id, classes, focus_is_lost, lazy, tag
from ...drawing.faces import drawn_face, face_of
from ...values import plain_js


def draw(screen: HistoryScreen) -> None:
    profile = screen.app.profile.own
    by_id("games").fill(*(lazy(saved.identity, _game, screen, saved, profile) for saved in screen.games))
    by_id("tallies").fill(*(_opponent(name, counted) for name, counted in screen.tallies.items()))
    by_id("running-scores").fill(*(_friends(score, profile) for score in screen.running_scores))
    by_id("aside").fill(*(_aside(screen, key) for key in screen.aside))
    by_id("statistics").show(screen.tallies or screen.running_scores)
    by_id("against-bots").show(screen.tallies)
    by_id("between-friends").show(screen.running_scores)
    by_id("no-games").show(not screen.games)
    by_id("more-games").show(screen.has_more)


def place_focus(screen: HistoryScreen) -> None:
    """Keep the player's place in a long list: on coming back, and when a deleted game had the focus."""
    if by_id("history").changes("visit", screen):
        window.scrollTo(0, screen.scroll_to)
    if not screen.app.dialog and focus_is_lost():
        by_id("history-title").native.focus(plain_js({"preventScroll": True}))
    screen.scrolled(round(window.scrollY))


def clear(screen: HistoryScreen) -> None:
    screen.scrolled(round(window.scrollY))


def _game(screen: HistoryScreen, saved: SavedGame, profile: Profile) -> Node:
    started = screen.app.browser.local_time(starting_time(saved))
    pills = tag("span.labels", *(tag("span.pill", label) for label in labels(saved)))
    choices = screen.choices(saved)
    return tag(
        "article.row.saved-game" + classes(my_win=saved.you in saved.winners),
        tag("div.outcome-and-date", tag("h3", outcome(saved)), tag("time", started), pills),
        tag("ul.players-and-scores", *map(_standing, standings(saved, profile))),
        tag("div.buttons", *(button(look and f".{look}", action, label) for label, action, look in choices)),
    )


def _standing(standing: Contender) -> Node:
    mood = "happy" if standing.ahead else "calm"
    face = face_of(standing.portrait, mood)
    score = None if standing.score is None else tag("b", str(standing.score))
    return tag("li" + classes(ahead=standing.ahead), face, tag("bdi", standing.name), score)


def _opponent(name: str, counted: list[Tally]) -> Node:
    heading = tag("h3", drawn_face(name), OPPONENT_NAMES[name])
    return tag(f"div.panel.{COLOUR_OF[name]}", heading, *map(_tally, counted), key=name)


def _tally(tally: Tally) -> Node:
    bar = tag("meter", max=tally.played, value=tally.won, aria_hidden=True)
    lines = (tag("span", line) for line in tally_lines(tally))
    return tag("p.rule-set-tally", tag("strong", rules_name(tally.rules)), bar, *lines)


def _friends(score: RunningScore, profile: Profile) -> Node:
    played = ngettext("Wins in {count} game", "Wins in {count} games", score.played)
    people = tag("ul.players-and-scores", *map(_standing, running_standings(score, profile)))
    return tag("div.panel", people, tag("p.fine", played))


def _aside(screen: HistoryScreen, key: str) -> Node:
    cause = _("It is damaged, or from a newer version of Red7.")
    download = button("", doing(screen.app.saving.on_download_aside, key), _("Download"))
    delete = button(".quiet", doing(screen.on_delete_aside, key), _("Delete"))
    words = tag("p", tag("strong", _("A save that could not be read")), " ", cause)
    return tag("div.row", words, tag("div.buttons", download, delete), key=key)
