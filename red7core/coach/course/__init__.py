"""The course "How to win at Red7": a chapter for each of the principles in `red7core.bots.principles`."""

from ...cards import Colour
from ...message import _
from ..lesson import Chapter, Lesson
from ..lessons import DRAW_CHAPTER
from ..themes import Theme
from .hand import KEEP_A_REPLY, LEAD_STRONGLY, SPEND_LITTLE, WAY_OUT
from .stakes import COUNT, FOLD, SCORE_BIG

COURSE = (
    Chapter(
        "spend-little",
        _("Spend little"),
        _("One card rather than two. Play rather than discard, and discard low."),
        Colour.RED,
        SPEND_LITTLE,
    ),
    Chapter(
        "way-out",
        _("Keep a way out"),
        _("You will be overtaken. Keep a card whose rule would put you back in the lead."),
        Colour.ORANGE,
        WAY_OUT,
    ),
    Chapter(
        "lead-strongly",
        _("Lead strongly"),
        _("Lead by enough that few cards can overtake you."),
        Colour.YELLOW,
        LEAD_STRONGLY,
    ),
    Chapter(
        "keep-a-reply",
        _("Keep a reply"),
        _("Choose a rule under which you hold another card to play."),
        Colour.GREEN,
        KEEP_A_REPLY,
    ),
    Chapter(
        "score-big",
        _("Score big"),
        _("While you hold as many cards as your rival, go for the points."),
        Colour.BLUE,
        SCORE_BIG,
    ),
    Chapter(
        "count",
        _("Count the cards"),
        _("Late in the deck, few cards are unseen. Find the turn that none of them answers."),
        Colour.INDIGO,
        COUNT,
    ),
    Chapter(
        "fold",
        _("Know when to fold"),
        _("Behind on cards? Fold while it costs 10 points or less, and not the game."),
        Colour.VIOLET,
        FOLD,
    ),
)

_PRACTICE_FOR = {
    Theme.SPENDING: SPEND_LITTLE,
    Theme.BUILDING: SPEND_LITTLE[1::-1],
    Theme.WAY_OUT: WAY_OUT,
    Theme.WEAK_LEAD: LEAD_STRONGLY,
    Theme.NO_REPLY: KEEP_A_REPLY,
    Theme.POINTS: SCORE_BIG,
    Theme.COUNTING: COUNT,
    Theme.FOLDING_LATE: FOLD,
    Theme.FOLDING_EARLY: tuple(lesson for lesson in FOLD if lesson.answers),
    Theme.DRAWING: DRAW_CHAPTER.lessons,
}


def positions_for(theme: Theme) -> tuple[Lesson, ...]:
    """The lessons that bear on a kind of mistake."""
    return _PRACTICE_FOR[theme]
