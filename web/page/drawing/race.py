"""A player's score out of the target, as a figure and as a bar."""

from red7core.display.portraits import Portrait
from red7core.display.race import Runner
from red7core.message import Text

from .dom import Child, Node, classes, tag
from .faces import portrait


def score(runner: Runner) -> Node:
    """`27 / 40`."""
    counter = tag("b.counter", tag("span", str(runner.score)))
    return tag("span.score", counter, f" / {runner.target}", role="img", aria_label=runner.label)


def track(runner: Runner) -> Node:
    """The score so far, then what was just scored, and in stripes what the round would add."""
    shares = {
        "--before": runner.share(runner.score - runner.scored),
        "--now": runner.share(runner.score),
        "--then": runner.share(runner.score + runner.gain),
    }
    scored = tag("i.scored") if runner.scored else None
    style = {name: f"{share:.1%}" for name, share in shares.items()}
    return tag("span.track" + classes(decisive=runner.would_win), scored, style=style)


def race_line(
    seat: int, player: Portrait, mood: str, runner: Runner | None, news: Text, *more: Child
) -> Node:
    """A line of a list of standings."""
    who = tag("span.who", tag("bdi.name", player.name), " ", tag("small", news))
    race = (score(runner), track(runner)) if runner else ()
    return tag(f"li.player-{seat}", portrait(player, mood), who, *race, *more, key=seat)
