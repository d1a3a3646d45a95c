"""The course's chapters on what a round is worth: scoring, counting and folding.

A test counts again what each lesson says, and checks that the expert agrees with its answer.
"""

from ...message import _
from ..lesson import Lesson
from .nudges import answered_by

_FEWER_POINTS = _("That stays in, but another turn would score more.")
_TOO_COSTLY = _("That stays in, but Owl has more cards, and will probably win anyway, for more points.")

SCORE_BIG = (
    Lesson(
        "win-last-word",
        _("The last word"),
        _(
            "Owl is out of cards, so any lead wins the round. Cards left in hand score nothing. Take all "
            "you can."
        ),
        hands="B6 R5 V4 | ",
        palettes="O7 Y6 B3 R2 | G7 R6 I2 O1 B1",
        canvas="V5 V7 R4 O6",
        rules="standard",
        answers="+V4 >B6 end",
        nudge=_FEWER_POINTS,
        reply="end",
        moral=_("Five colours score 22 points. The cheap turn, a pair of 6s, would score 12."),
    ),
    Lesson(
        "win-high-run",
        _("High cards pay"),
        _(
            "Owl has one card left, and the round is probably yours. Two cards lengthen a run. Which run "
            "pays?"
        ),
        hands="V5 V4 V3 | G2",
        palettes="I7 R6 O4 V2 | V6 I3 O2 Y2 B1 I1",
        canvas="B4 I6",
        rules="standard",
        scores=(12, 8),
        answers="+V5 end",
        nudge=_FEWER_POINTS,
        moral=_("This run scores 22 points, and the low one 9, for about the same risk."),
    ),
    Lesson(
        "win-go-for-the-game",
        _("Go for the game"),
        _(
            "You need 23 points. The green 2 is the safest turn, but it scores 4. Find a turn that can "
            "end the game."
        ),
        hands="B7 G6 G2 | O2",
        palettes="O7 I7 B5 I2 | Y6 Y4 V4 R3",
        canvas="G7 B4 O1 V2",
        rules="standard",
        scores=(17, 23),
        answers="+G6 >B7 end",
        nudge=_FEWER_POINTS,
        moral=_("That is 25 points if Owl cannot answer. A prize that large is worth some risk."),
    ),
)

COUNT = (
    Lesson(
        "win-four-cards",
        _("Four cards left"),
        _(
            "You have seen all the cards but these, and Owl holds one of them. Which turn can none of "
            "them answer?"
        ),
        hands="I7 B2 I3 | R4",
        palettes="V1 O4 Y5 | G5 O6 Y6 B5",
        canvas="O2 G6 I4 V2 R2",
        rules="standard",
        answers="+I7 end",
        nudge=answered_by,
        deck="R3 V3 V7",
        counted=True,
        reply="end",
        moral=_("The only 7 left is the violet one, which is lower than yours. That was certain, not lucky."),
    ),
    Lesson(
        "win-their-rules",
        _("Their colours are rules"),
        _("Owl holds two of these cards. Each can be played, or made the rule. Leave Owl no answer."),
        hands="V5 B7 I1 | G3 R2",
        palettes="G5 O4 I6 | I3 G4 O1 I7",
        canvas="V7 B5 O3 Y3",
        rules="standard",
        answers="+B7 >I1 end",
        nudge=answered_by,
        deck="I5 I2 R3",
        counted=True,
        reply="end",
        moral=_("Owl's red cards were the danger. With the blue 7 in your palette, you lead under red too."),
    ),
    Lesson(
        "win-make-sure",
        _("Pay to make sure"),
        _("One card takes the lead, but Owl holds two of these. Is a second card worth spending?"),
        hands="I5 V2 G7 | G5 G6",
        palettes="B6 O1 R6 | V1 G3 O6 R2",
        canvas="Y6 B4 B1 I7",
        rules="standard",
        answers="+V2 >G7 end",
        nudge=answered_by,
        deck="R4 O4 G4",
        counted=True,
        reply="end",
        moral=_("No hand answers that. When counting shows a sure win, saving cards no longer matters."),
    ),
)

FOLD = (
    Lesson(
        "win-cheap-fold",
        _("A cheap way out"),
        _(
            "You can stay in, but Owl has more cards in hand and on the table. What would Owl score now? "
            "Fold, or play on?"
        ),
        hands="R6 G5 | O5 Y5 O4",
        palettes="V7 Y6 Y2 B1 | G7 G6 I5 O2 I1",
        canvas="I2 V3",
        rules="standard",
        scores=(10, 13),
        answers="",
        nudge=_TOO_COSTLY,
        moral=_("Owl scores just 3 points. Under green or red, the same lost round would cost more."),
    ),
    Lesson(
        "win-outlasted",
        _("Count the turns"),
        _(
            "One card keeps you in. But you hold 2 cards and Owl holds 3, so who will be left? Fold, or "
            "play on?"
        ),
        hands="O3 G1 | B7 O4 I1",
        palettes="G7 Y4 O2 | R6 V6 G5 V2",
        canvas="G2 O7 I5 Y2",
        rules="standard",
        scores=(22, 14),
        answers="",
        nudge=_TOO_COSTLY,
        moral=_("Owl scores 8 points. Each turn that you hang on can add a card to that."),
    ),
    Lesson(
        "win-too-dear",
        _("Too dear to fold"),
        _(
            "Staying in takes both of your cards. But first add up what Owl would score now. Fold, or "
            "play on?"
        ),
        hands="G7 O5 | R3",
        palettes="V7 R6 G4 V4 G3 | O6 Y6 O4 O2 Y1",
        canvas="V3 O7 G5",
        rules="standard",
        scores=(0, 6),
        answers="+G7 >O5 end",
        moral=_("Folding would have cost 18 points. Above 10, or with the game at stake, play on."),
    ),
)
