"""The grid of challenges: a row for each opponent."""

from red7core.opponents import COLOUR_OF, OPPONENTS
from red7core.progress.challenges import NUMBERS
from red7core.screens.later.challenges import ChallengesScreen

from ...drawing.days import draw_par
from ...drawing.dom import Node, by_id, classes, tag
from ...drawing.faces import drawn_face


def draw(screen: ChallengesScreen) -> None:
    by_id("challenges-count").fill(screen.count)
    by_id("challenge-grid").fill(*(_row(screen, opponent) for opponent in OPPONENTS))
    by_id("challenge-form").show_fields({"challenge": screen.chosen})
    preview = screen.preview
    by_id("challenge-title").fill(preview.title)
    by_id("challenge-brief").fill(preview.brief)
    by_id("challenge-table").fill(preview.table)
    by_id("play-challenge").fill(preview.button)
    by_id("daily-state").fill(screen.deal_state)
    draw_par(screen.app, by_id("challenges-par"), screen.daily.par)
    by_id("puzzle-state").fill(screen.puzzle_state)
    by_id("collection-state").fill(screen.collection_state)


def _row(screen: ChallengesScreen, opponent: str) -> Node:
    squares = (_square(screen, f"{opponent}-{number}", number) for number in NUMBERS)
    return tag(f"div.{COLOUR_OF[opponent]}", drawn_face(opponent), *squares)


def _square(screen: ChallengesScreen, key: str, number: int) -> Node:
    met = key in screen.met.keys
    return tag(
        "label" + classes(met=met),
        tag("input", type="radio", name="challenge", value=key, aria_label=screen.label(key)),
        tag("span", tag("i.star") if met else str(number), aria_hidden=True),
    )
