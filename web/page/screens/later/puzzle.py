"""What a solved puzzle adds to the table."""

from red7core.screens.later.puzzle import PuzzleController

from ...drawing.dom import by_id
from .puzzles import week


def draw(controller: PuzzleController) -> None:
    if payoff := controller.payoff:
        by_id("solved-count").fill(str(payoff.figure))
        by_id("solved-text").fill(payoff.text)
        by_id("solved-week").show(payoff.week)
        by_id("solved-week").fill(*week(payoff.week))
