"""The replay's controls, under the table."""

from red7core.screens.later.replay import ReplayController

from ...drawing.dom import by_id
from ...drawing.transfer import draw_keeping


def draw(controller: ReplayController) -> None:
    replay = controller.replay
    by_id("replay-slider").set(max=replay.last, aria_valuetext=controller.position)
    by_id("replay-controls").show_fields({"step": str(replay.index)})
    by_id("all-hands").set(aria_pressed=controller.all_hands)
    by_id("play-on").set(aria_disabled=not replay.can_play_on)
    by_id("review-replayed").show(controller.reviewable)
    by_id("keep-replayed").show(controller.keeping.offered)
    draw_keeping(controller.keeping)
