"""The home screen. Its markup holds every state, and attributes of `<html>` choose among them."""

from red7core.language.players import OPPONENT_NAMES
from red7core.language.progress import ABOUT_RULES
from red7core.language.words import PRESET_NAMES
from red7core.progress.ladder import STAR_RULES
from red7core.screens.actions import doing
from red7core.screens.home import HomeScreen, Introduction

from ..drawing.awards import star
from ..drawing.dom import button, by_id, find, tag
from ..drawing.faces import drawn_face
from ..drawing.tables import table_tile


def draw(screen: HomeScreen) -> None:
    home = screen.home
    find("html").set(**{f"data_{name}": value for name, value in home.shown.items()})
    by_id("rating").fill("" if home.rating is None else screen.app.browser.local_number(home.rating))
    by_id("home-tables").fill(*(table_tile(screen.app, tile) for tile in screen.app.friends.tiles))
    find("#climber use").set(href=f"#face-{home.shown['face']}")
    by_id("resume-text").fill(screen.standing)
    for opponent, label in screen.rungs.items():
        find(f"#ladder .{opponent}").set(aria_label=label)
    if screen.introduction:
        _draw_introduction(screen, screen.introduction)


def _draw_introduction(screen: HomeScreen, introduction: Introduction) -> None:
    opponent = introduction.opponent
    by_id("opponent-name").fill(OPPONENT_NAMES[opponent])
    by_id("opponent-face").fill(drawn_face(opponent))
    by_id("opponent-style").fill(find(f"#start .rival.{opponent} p").native.textContent)
    by_id("opponent-rating").fill(introduction.rating)
    by_id("opponent-record").fill(introduction.record)
    by_id("opponent-stars").fill(
        *(
            button(
                ".tile",
                doing(screen.on_play_for_star, rules),
                star(won=rules in introduction.won, hollow=rules in introduction.hollow),
                tag("strong", PRESET_NAMES[rules]),
                " ",
                tag("small", ABOUT_RULES[rules]),
            )
            for rules in STAR_RULES
        )
    )
