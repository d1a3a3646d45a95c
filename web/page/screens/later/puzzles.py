"""The list of puzzles."""

from collections.abc import Sequence

from red7core.cards import Colour, highest_first
from red7core.screens.later.puzzles import GradeTile, PuzzlesScreen

from ...drawing.cards import picture
from ...drawing.dom import Node, by_id, tag


def draw(screen: PuzzlesScreen) -> None:
    table = screen.daily.puzzle.game.table
    hand = highest_first(table.hands[0])
    by_id("defender").set(data_mood="sad" if screen.daily_solved else "calm")
    by_id("puzzle-rating").fill(screen.rating)
    by_id("about-puzzle-rating").fill(screen.about_rating)
    by_id("daily-puzzle").toggle(**{colour.value: colour is table.rule for colour in Colour})
    by_id("daily-puzzle-state").fill(screen.daily_state)
    by_id("puzzle-streak").fill(screen.streak)
    by_id("puzzle-week").fill(*week(screen.week))
    by_id("solve-daily").fill(screen.daily_label)
    by_id("solve-daily").toggle(primary=not screen.daily_solved)
    by_id("daily-puzzle-hand").fill(
        *(
            tag("span", picture(card, "mini"), style={"--from-middle": index - (len(hand) - 1) / 2})
            for index, card in enumerate(hand)
        )
    )
    by_id("puzzle-grades").fill(*map(_tile, screen.grades))


def week(days: Sequence[tuple[Colour, bool]]) -> list[Node]:
    """The last seven days. A solved one shows its colour."""
    return [
        tag(f"i.symbol.{colour if solved else 'missed'}", style={"--day": index})
        for index, (colour, solved) in enumerate(days)
    ]


def _tile(tile: GradeTile) -> Node:
    parts = tag("i.symbol"), tile.name, " ", tag("small", tile.solved)
    return tag(f"button.{tile.colour}", *parts, data_do="go", data_arg=tile.route)
