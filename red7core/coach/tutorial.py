"""The first chapter of lessons: Red7 in three minutes."""

from ..message import _
from .lesson import Lesson

TUTORIAL = (
    Lesson(
        "high-card",
        _("Beat the high card"),
        _(
            "Your palette, on the table, holds a violet 3. Owl's has an orange 5. Beat it: play a card "
            "from your hand, then end your turn."
        ),
        hands="B6 I2 | Y1 G4 R3",
        palettes="V3 | O5",
        answers="+B6 end",
        moral=_("End each turn winning, or you are out. At first the highest card wins."),
    ),
    Lesson(
        "tie",
        _("Break a tie by colour"),
        _(
            "Equal numbers rank like a rainbow: red is highest, violet lowest. Play the 6 that beats "
            "Owl's green 6."
        ),
        hands="O6 I6 | Y1 B4 R3",
        palettes="V3 | G6",
        answers="+O6 end",
        moral=_("Red, orange, yellow, green, blue, indigo, violet: high to low."),
    ),
    Lesson(
        "change-the-rule",
        _("Change the rule"),
        _(
            "No card beats the red 7, so change the rule. Choose the violet 5 and make it the rule, "
            "then end your turn."
        ),
        hands="V5 R4 | Y1 B4 G3",
        palettes="B2 | R7",
        answers=">V5 end",
        introduces="labels",
        nudge=_("That stays in too, but it spends both cards. The violet 5 wins alone, as the rule."),
        moral=_("The pile in the middle is the canvas. Its top colour is the rule."),
    ),
    Lesson(
        "orange",
        _("Orange: one number"),
        _("The rule is orange: most cards of one number. Owl has two 3s. Make a better pair."),
        hands="I5 R7 | Y1 B4",
        palettes="G5 V1 | R3 B3",
        answers="+I5 end",
        canvas="O2",
        introduces="tally",
        moral=_("A tie goes to the highest card that counts."),
    ),
    Lesson(
        "yellow",
        _("Yellow: one colour"),
        _("The rule is yellow: most cards of one colour. Owl has two green cards. Get three of a colour."),
        hands="B1 R6 | Y1 I4",
        palettes="B4 B2 | G7 G5",
        answers="+B1 end",
        canvas="Y3",
        moral=_("More cards that count always beat higher cards."),
    ),
    Lesson(
        "green",
        _("Green: even cards"),
        _("The rule is green: most even cards. Owl has one. Take the lead."),
        hands="I2 R5 | Y1 B3",
        palettes="V4 Y3 | O6 B7",
        answers="+I2 end",
        canvas="G1",
        moral=_("Only 2s, 4s and 6s count under green."),
    ),
    Lesson(
        "blue",
        _("Blue: different colours"),
        _("The rule is blue: most different colours. Owl has two. Add a colour that you lack."),
        hands="Y1 R5 | G1 I3",
        palettes="R2 V4 | O7 G6",
        answers="+Y1 end",
        canvas="B3",
        moral=_("Each colour counts once, so even a 1 can win."),
    ),
    Lesson(
        "indigo",
        _("Indigo: a run"),
        _("The rule is indigo: the longest run of numbers. Owl has 6-7. Fill the gap in yours."),
        hands="G3 R6 | Y1 B5",
        palettes="B2 Y4 | O6 R7",
        answers="+G3 end",
        canvas="I1",
        moral=_("A run can mix any colours."),
    ),
    Lesson(
        "violet",
        _("Violet: below 4"),
        _("The rule is violet: most cards below 4. Owl has one. Take the lead."),
        hands="I1 R4 | Y6 B5",
        palettes="G2 B6 | O3 R7",
        answers="+I1 end",
        canvas="V5",
        introduces="strip",
        moral=_("That is all seven rules. The seven symbols by the table show who would lead under each."),
    ),
    Lesson(
        "both",
        _("Play and change the rule"),
        _(
            "No single card wins here, but two together can. Play the blue 4 to make a pair, then make "
            "the orange 1 the rule."
        ),
        hands="B4 O1 R2 | Y6 G5",
        palettes="Y4 V5 | R7 G6",
        answers="+B4 >O1 end | +R2 >B4 end | +O1 >B4 end",
        introduces="marks",
        moral=_("It costs two cards, and no new ones come this round. Such cards are marked “combo”."),
    ),
    Lesson(
        "going-out",
        _("Going out"),
        _(
            "Sometimes nothing wins: no card in your hand takes the lead, in your palette or as the "
            "rule. Fold this round."
        ),
        hands="R2 Y5 | O6 G3",
        palettes="B4 V1 | R7 G7",
        answers="",
        introduces="fold",
        moral=_("You are out of this round. The last player left in wins it."),
    ),
    Lesson(
        "scoring",
        _("Score, and win the game"),
        _(
            "A round's winner scores the cards that count. You have 30 of the 40 points you need. Pick "
            "the rule that gets you there."
        ),
        hands="G1 V5 | ",
        palettes="O6 B4 I2 Y1 | R7 Y6 B5",
        answers=">G1 end | +V5 >G1 end",
        rules="standard",
        scores=(30, 36),
        introduces="race",
        nudge=_("That wins the round, but scores too little. Your even cards are worth more."),
        reply="end",
        moral=_("Owl is out of cards. Your even cards score 6 + 4 + 2 = 12, and you win the game!"),
    ),
)
