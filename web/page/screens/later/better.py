"""Get better."""

from red7core.screens.actions import doing
from red7core.screens.later.better import BetterScreen, Leak, Way

from ...drawing.dom import Node, button, by_id, does, tag

_LEAST_RANGE = 0.2
"""Of accuracy, from the chart's foot to its top, so that a small wobble does not look like a cliff."""


def draw(screen: BetterScreen) -> None:
    by_id("better-accuracy").fill(screen.accuracy)
    by_id("better-trend").fill(screen.trend)
    by_id("better-status").fill(screen.status)
    _draw_line(screen.line)
    habit, advice = screen.verdict
    by_id("better-habit").fill(habit)
    by_id("better-advice").fill(advice)
    by_id("better-lead-in").show(screen.bars)
    by_id("better-leaks").fill(*map(_bar, screen.bars))
    by_id("better-drill").show(screen.drill)
    if screen.drill:
        by_id("better-drill").set(**does(doing(screen.app.on_go, screen.drill.route)))
        by_id("better-drill").fill(screen.drill_label)
    by_id("better-ways").fill(*(_way(screen, way) for way in screen.ways))


def _draw_line(line: list[float]) -> None:
    by_id("better-chart").show(line)
    if line:
        values = line * 2 if len(line) == 1 else line
        middle, height = (max(line) + min(line)) / 2, max(max(line) - min(line), _LEAST_RANGE)
        spots = [
            (100 * at / (len(values) - 1), 50 - 100 * (value - middle) / height)
            for at, value in enumerate(values)
        ]
        by_id("better-line").set(points=" ".join(f"{x:.1f},{y:.1f}" for x, y in spots))
        by_id("better-now").set(style={"--y": f"{spots[-1][1]:.1f}%"})


def _bar(leak: Leak) -> Node:
    bar = tag("span.leak", tag("i", style={"--share": f"{leak.share:.2f}"}), tag("b", leak.loss))
    return tag("li", tag("span", leak.name), " ", bar)


def _way(screen: BetterScreen, way: Way) -> Node:
    words = tag("span", tag("strong", way.title), " ", tag("small", way.detail))
    if not way.route:
        return tag("div.way", words, id=f"way-{way.name}", key=way.name)
    figure = tag("b", way.figure) if way.figure else tag("b", "›", aria_hidden=True)
    action = doing(screen.app.on_go, way.route)
    return button(".way", action, words, " ", figure, id=f"way-{way.name}", key=way.name)
