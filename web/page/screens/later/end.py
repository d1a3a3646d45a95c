"""The end of a game."""

from red7core.cards import COLOURS, Cards, highest_first
from red7core.display.ending import FinishedGame, Finisher
from red7core.language.progress import star_won
from red7core.message import Text, _, pgettext
from red7core.progress.achievements import ACHIEVEMENTS
from red7core.screens.later.end import EndScreen, WayOn

from ...drawing.awards import achievement, award, figure, new_reward, star
from ...drawing.cards import picture, scored_card
from ...drawing.confetti import confetti
from ...drawing.days import draw_par
from ...drawing.dom import Node, button, by_id, classes, icon, lazy, tag
from ...drawing.faces import drawn_face
from ...drawing.race import race_line

_CARDS_SIDE_BY_SIDE = 4
_CONFETTI = 56
_WINNER = pgettext("a player", "Winner")


def draw(screen: EndScreen) -> None:
    ending, gains = screen.ending, screen.gains
    by_id("end").toggle(triumph=ending.triumph, **{colour: colour is ending.colour for colour in COLOURS})
    celebrating = ending.triumph and screen.app.preferences.animated
    by_id("confetti").fill(lazy("burst", confetti, _CONFETTI) if celebrating else None)
    by_id("end-title").fill(ending.title)
    by_id("end-remark").fill(screen.remark)
    by_id("end-players").fill(
        *(_finisher(each, screen.last_hands.get(each.seat)) for each in ending.finishers)
    )
    by_id("last-hands").set(hidden=not screen.has_last_hands, aria_expanded=bool(screen.last_hands))
    _draw_highlight(ending)
    _draw_sheet(ending)
    by_id("end-figures").fill(*(figure(*each) for each in screen.figures))
    draw_par(screen.app, by_id("end-par"), screen.par)
    by_id("end-note").fill(screen.note)
    earned = [
        award(
            star(won=True, hollow=hollow),
            _("Practice star") if hollow else _("New star"),
            star_won(*each),
            ".panel",
        )
        for each, hollow in screen.new_stars
    ]
    earned += map(new_reward, gains.rewards if gains else ())
    earned += [achievement(name) for name in (gains.achievements if gains else ()) if name in ACHIEVEMENTS]
    by_id("end-earned").fill(
        *(tag("li", each, style={"--order": order}) for order, each in enumerate(earned))
    )
    by_id("end-buttons").fill(*(_step(step, large=not order) for order, step in enumerate(screen.steps)))


def _finisher(player: Finisher, hand: Cards | None) -> Node:
    crown = tag("span", icon("crown"), role="img", aria_label=_WINNER)
    rank = tag("b.rank", crown if player.won else str(player.rank))
    held = (
        None
        if hand is None
        else tag("span.hand", *map(picture, highest_first(hand)) if hand else [_("no cards")])
    )
    return race_line(
        player.seat, player.portrait, "happy" if player.won else "sad", player.runner, "", rank, held
    )


def _draw_highlight(ending: FinishedGame) -> None:
    by_id("end-round").show(highlight := ending.highlight)
    if highlight:
        heading, won = highlight
        by_id("end-round-title").fill(heading)
        by_id("end-cards").fill(
            *(scored_card(card, order) for order, card in enumerate(highest_first(won.cards)))
        )
        by_id("end-cards").toggle(many=len(won.cards) > _CARDS_SIDE_BY_SIDE)
        by_id("end-points").fill(f"+{won.points}" if ending.game.setup.rules.scoring else "")


def _draw_sheet(ending: FinishedGame) -> None:
    game, rounds = ending.game, ending.rounds
    by_id("end-sheet").show(game.setup.rules.scoring and rounds)
    headings: list[Text] = [_("Round"), *map(str, range(1, len(rounds) + 1)), pgettext("of points", "Total")]
    by_id("end-rounds").fill(tag("tr", *(tag("th", text, scope="col") for text in headings)))
    rows = []
    for seat, total in enumerate(game.table.scores):
        points = [*(str(won.points) if won.seat == seat else "" for won in rounds), str(total)]
        cells = (tag("td", text) for text in points)
        rows.append(tag("tr", tag("th", ending.roster.name(seat), scope="row"), *cells))
    by_id("end-scores").fill(*rows)


def _step(step: WayOn, *, large: bool) -> Node:
    label = tag("span", step.label, *((" ", tag("small", step.detail)) if step.detail else ()))
    face = drawn_face(step.opponent) if step.opponent else None
    return button(classes(large=large), step.action, face, label, id=step.name, key=step.name)
