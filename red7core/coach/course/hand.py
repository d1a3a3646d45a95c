"""The course's chapters on what to spend and what to keep.

The positions come from games between the bots. A test counts again what each lesson says, and checks that the
expert agrees with its answer.
"""

from ...message import _
from ..lesson import Lesson
from .nudges import overtaken_by

_NO_WAY_OUT = _("That stays in, but no card that you keep sets another rule that you lead.")
_NO_REPLY = _("That stays in, but if Owl overtakes you, no card that you keep adds to your lead.")

SPEND_LITTLE = (
    Lesson(
        "win-one-card",
        _("One card, not two"),
        _("Several turns take the lead here, and most cost two cards. Find the one that costs just one."),
        hands="I7 Y6 B3 | I6 V1",
        palettes="O5 I5 O4 | O7 V7 R5 V4",
        canvas="I2 R4 G3 Y2",
        rules="standard",
        scores=(18, 0),
        answers="+I7 end",
        nudge=_("That stays in, but it spends two cards, and one is enough."),
        moral=_("You keep 2 cards, as many as Owl. Each is another turn, and whoever runs out first loses."),
    ),
    Lesson(
        "win-play-first",
        _("Play rather than discard"),
        _("One card is enough, as a play or as the rule. Choose the way that goes on working for you."),
        hands="V7 V6 R4 I1 | O4 V4 R2 G1",
        palettes="R7 V5 Y4 | B7 R6 Y2 R1",
        canvas="I2",
        rules="standard",
        scores=(0, 14),
        answers="+V6 end",
        nudge=_("That stays in, but it throws a card away. You can lead by adding to your palette alone."),
        moral=_(
            "Your palette now has 4 cards, like Owl's. A card there works all round; a discard works once."
        ),
    ),
    Lesson(
        "win-discard-low",
        _("Discard low"),
        _("No play takes the lead, but either card does as the rule. Which can you spare?"),
        hands="O7 R1 | O3 I3",
        palettes="I7 R6 G6 G4 I1 | O6 R4 O2 B2",
        canvas="G2 R5 G5",
        rules="standard",
        scores=(18, 23),
        answers=">R1 end",
        nudge=_("That stays in, but it spends the orange 7, your best card."),
        moral=_(
            "A 1 changes the rule as well as a 7 does. In your palette, the orange 7 will be worth far more."
        ),
    ),
)

WAY_OUT = (
    Lesson(
        "win-way-out",
        _("Which card to keep"),
        _(
            "Either card takes the lead in your palette. Keep the one that can rescue you next turn, as "
            "the rule."
        ),
        hands="G7 R6 | G2",
        palettes="V5 G4 I4 R3 | Y7 I6 G5 I5 R4",
        canvas="B1 B5 V6 Y1",
        rules="standard",
        scores=(7, 0),
        answers="+R6 end",
        nudge=_NO_WAY_OUT,
        moral=_(
            "You keep the green 7, and you lead under green. If Owl overtakes you, that is your way out."
        ),
    ),
    Lesson(
        "win-read-the-strip",
        _("Read the seven symbols"),
        _(
            "Your two 4s do the same in your palette. Look at who leads under green and under indigo, "
            "then choose."
        ),
        hands="G4 I4 | G2",
        palettes="R5 Y4 O3 Y3 | I7 R6 I6 V1",
        canvas="V7 G3 Y5 I1 B3",
        rules="standard",
        scores=(11, 0),
        answers="+G4 end",
        nudge=_NO_WAY_OUT,
        moral=_(
            "You keep the indigo 4, and your run leads under indigo. Colours in hand are rules in reserve."
        ),
    ),
    Lesson(
        "win-hold-back",
        _("Hold the best card back"),
        _("The red 7 takes the lead in two ways, and it is tempting. Think about your next turn first."),
        hands="R7 I7 V5 | R6 Y6",
        palettes="G7 B7 Y3 I3 | O6 Y5 R2 G2 I1",
        canvas="B2 B1",
        rules="standard",
        scores=(25, 24),
        answers="+V5 end",
        nudge=_NO_WAY_OUT,
        moral=_("A lesser card did the job. You keep the red 7, and you already lead under red."),
    ),
)

LEAD_STRONGLY = (
    Lesson(
        "win-out-of-reach",
        _("Out of reach"),
        _("Both cards lengthen your run. Make the run that no card can beat."),
        hands="R6 R2 | I6 B3 V3",
        palettes="B7 O5 O4 Y3 | O6 R5 Y5 Y4",
        canvas="I5 O1 I3",
        rules="standard",
        answers="+R6 end",
        nudge=overtaken_by,
        moral=_("No card that Owl plays overtakes a run of five. Owl must spend a card on a new rule."),
    ),
    Lesson(
        "win-win-the-tie",
        _("Win the next tie"),
        _("Either card gives you a fourth colour, and Owl will soon have four too. Who wins that tie?"),
        hands="O7 O5 | I4 B3",
        palettes="R6 G4 I2 | I7 V6 B4 V4 I3",
        canvas="Y4 V2 O4 B5",
        rules="standard",
        scores=(22, 28),
        answers="+O7 end",
        nudge=overtaken_by,
        moral=_("With the orange 7 on top, only 1 unseen card overtakes you. With the 5, there would be 22."),
    ),
    Lesson(
        "win-high-pair",
        _("The higher pair"),
        _("You can make a pair in three ways. Count the cards that would give Owl a better one."),
        hands="I6 G3 B3 G2 | V7",
        palettes="B6 I5 I3 | Y6 R5 O2 V1",
        canvas="G7 G1 Y1 O1",
        rules="standard",
        answers="+I6 end",
        nudge=overtaken_by,
        moral=_("Only 4 unseen cards beat your 6s. There would be 9 that beat a pair of 3s."),
    ),
)

KEEP_A_REPLY = (
    Lesson(
        "win-next-card",
        _("The next card of the run"),
        _("Either card makes the rule indigo. Owl may then lengthen a run too. Keep your answer to that."),
        hands="I5 I4 | R7",
        palettes="O4 Y3 I2 G1 B1 | Y6 R4 B4 O3 I3 Y1",
        canvas="V4 B7",
        rules="standard",
        scores=(32, 26),
        answers=">I4 end",
        nudge=_NO_REPLY,
        moral=_("You keep the indigo 5. If Owl overtakes your run, you play it and lead again."),
    ),
    Lesson(
        "win-spare-even",
        _("An even card in reserve"),
        _(
            "Play the green 6, and make the rule green. Owl may answer with an even card, so mind which "
            "you discard."
        ),
        hands="G6 G5 I5 G4 I1 | R1",
        palettes="R7 | V7 O5 R4 R3",
        canvas="Y3 O1 Y6 O4 B2",
        rules="standard",
        answers="+G6 >G5 end",
        nudge=_NO_REPLY,
        moral=_("You keep the green 4, so an even card from Owl meets another from you."),
    ),
    Lesson(
        "win-pick-the-rule",
        _("Pick your own ground"),
        _("You need two cards, and can lead under yellow or indigo. Under which can you go on next turn?"),
        hands="Y6 Y5 I4 R3 R2 | V7 G6",
        palettes="O1 Y1 | R7 G7 V4 V1",
        canvas="V5 O5 B4",
        rules="standard",
        scores=(7, 0),
        answers="+R2 >I4 end",
        nudge=_NO_REPLY,
        moral=_("You keep the red 3 for your run. Under yellow, you would have had no card left to add."),
    ),
)
