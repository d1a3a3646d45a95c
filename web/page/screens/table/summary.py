"""How a round or the game ended: in place of the hand, or over the whole table if it was a big one."""

from red7core.display.summary import Payoff, Standing, Summary

from ...drawing.cards import scored_card
from ...drawing.confetti import confetti
from ...drawing.dom import Node, by_id, lazy, tag
from ...drawing.faces import speech
from ...drawing.race import race_line

_CONFETTI = {Payoff.BIG: 21, Payoff.HUGE: 56}


def draw_summary(summary: Summary | None, *, animated: bool = False) -> None:
    """Show a summary, or with None, take it away."""
    panel = by_id("summary")
    if not panel.changes("summary", summary):
        return
    shown = summary or Summary("", triumph=False)
    panel.show(summary)
    panel.toggle(triumph=shown.triumph, huge=shown.payoff is Payoff.HUGE, spoken=shown.words)
    by_id("board").toggle(summed_up=summary, covered=shown.payoff)
    by_id("cloth").toggle(celebrating=shown.payoff and shown.triumph)
    by_id("summary-cheer").fill(shown.cheer)
    by_id("summary-title").fill(shown.title)
    by_id("summary-text").fill(shown.text)
    by_id("summary-cards").fill(*(scored_card(card, order) for order, card in enumerate(shown.cards)))
    by_id("summary-cards").set(style={"--count": len(shown.cards)})
    by_id("summary-points").fill(tag("span", f"+{shown.points}" if shown.points else ""))
    by_id("summary-standings").fill(*map(_standing, shown.standings))
    by_id("summary-reason").fill(*speech(shown.speaker, shown.words) if shown.speaker else ())
    pieces = _CONFETTI.get(shown.payoff, 0) * (shown.triumph and animated)
    by_id("summary-confetti").fill(lazy(pieces, confetti, pieces) if pieces else None)


def _standing(line: Standing) -> Node:
    return race_line(line.seat, line.portrait, line.mood, line.runner, line.news)
