"""Opening a bot that the player wrote."""

from red7core.language.players import OPPONENT_NAMES
from red7core.screens.later.own_bot import OwnBotScreen

from ...drawing.dom import by_id, tag


def draw(screen: OwnBotScreen) -> None:
    session, site = screen.session, screen.app.site
    detail = session.failure.detail.rstrip() if session.failure else ""
    by_id("bot-failure").show(screen.cause)
    by_id("bot-cause").fill(screen.cause)
    by_id("bot-detail").fill(detail)
    by_id("bot-detail").show(detail)

    by_id("bot-waiting").show(screen.game)
    by_id("bot-kept").fill(screen.about_game)
    by_id("bot-go-on").show(session.bots)

    by_id("bot-files").show(not site.single_file)
    by_id("bot-intro").show(not session.bots)
    by_id("bot-example").show(screen.shows_example)
    by_id("bot-reload").show(site.serves_bot)
    by_id("bot-status").fill(screen.status)

    by_id("bot-table").show(session.bots)
    by_id("bot-choice").fill(*(tag("option", name, value=name, key=name) for name in session.bots))
    by_id("bot-opponent").fill(*(tag("option", label, value=name) for name, label in OPPONENT_NAMES.items()))
    by_id("bot-table").show_fields(screen.fields)
