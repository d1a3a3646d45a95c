"""Every chapter of lessons. The first and longest has a module of its own."""

from ..cards import Colour
from ..message import _
from .lesson import Chapter, Lesson
from .tutorial import TUTORIAL

_DRAW_RULES = "carry+draw"
_ACTION_RULES = "carry+actions"

_POINTS = (
    Lesson(
        "give-up-in-time",
        _("When to fold"),
        _(
            "Owl needs 12 points. Green would keep you in, but it takes your last card, and Owl's even "
            "cards are worth 12. Fold instead."
        ),
        hands="G3 | B4 R1 I5",
        palettes="V4 B2 I2 | R7 O6 Y6",
        answers="",
        rules="standard",
        scores=(32, 28),
        nudge=_("One more even card won Owl the round and the game. Under red, Owl scores only 7."),
        refutation="+B4 end end",
        moral=_(
            "Owl scores only 7, and the game goes on. Fold when you will probably lose the round "
            "anyway, and for more points."
        ),
    ),
    Lesson(
        "fight-on",
        _("When to fight on"),
        _("The same table, but now Owl needs only 5 points. The red 7 would score enough. Stay in."),
        hands="G3 | V7 G5 V5",
        palettes="V4 B2 I2 | R7 O6 Y6",
        answers=">G3 end",
        rules="standard",
        scores=(32, 35),
        reply="end",
        moral=_("This time Owl had no answer, and you win. Never fold a round that would cost you the game."),
    ),
)

_DRAW = (
    Lesson(
        "earn-a-draw",
        _("Earn a card"),
        _(
            "A new rule earns a card if its number is higher than your palette's size, now 2. Change "
            "the rule, then draw a card."
        ),
        hands="O6 O2 | Y1 B4",
        palettes="G3 V3 | R7 B5",
        answers=">O6 draw | +O2 >O6 draw",
        introduces="deck",
        rules=_DRAW_RULES,
        nudge=_("That stays in, but with no new card. Make the orange 6 the rule, then draw a card."),
        moral=_("Your palette has fewer than 6 cards, so the 6 earned you a card."),
    ),
    Lesson(
        "draw-after-a-play",
        _("Count after you play"),
        _(
            "A card that you add to your palette counts towards its size. Play the blue 2, then change "
            "the rule and draw."
        ),
        hands="B2 Y3 Y4 | O1 I4",
        palettes="B5 V1 | R7 G6",
        answers="+B2 >Y4 draw",
        rules=_DRAW_RULES,
        nudge=_(
            "That stays in, but with no new card. Play the blue 2, make the yellow 4 the rule, then "
            "draw a card."
        ),
        moral=_("A palette of 3 cards needs a 4 or higher to draw."),
    ),
)

_ACTIONS = (
    Lesson(
        "five",
        _("5: play again"),
        _(
            "Odd cards act when you play them to your palette. A 5 makes you play another card. Use it "
            "to beat Owl's three colours."
        ),
        hands="Y5 G2 R4 | O1 I4",
        palettes="R2 V4 | O7 I6 B6",
        answers="+Y5 +G2 end",
        nudge=_("That stays in too, but you can win under blue. Play the yellow 5, then another new colour."),
        canvas="B3",
        rules=_ACTION_RULES,
        moral=_("An action is not a choice: if you can do it, you must."),
    ),
    Lesson(
        "three",
        _("3: draw a card"),
        _(
            "A 3 draws a card at once. Nothing that you hold wins, so play the blue 3, and make the new"
            " card the rule."
        ),
        hands="B3 R4 | O1 I4",
        palettes="G2 | R7 Y6",
        answers="+B3 >V6 end",
        deck="V6 O4 G5 I2 Y1",
        rules=_ACTION_RULES,
        moral=_("The card that a 3 draws can save you at once."),
    ),
    Lesson(
        "seven-to-the-deck",
        _("7: a card to the deck"),
        _(
            "A 7 makes you move another card of your palette. Play the red 7, then choose one of the "
            "others and put it on the deck."
        ),
        hands="R7 I2 | O1 I4",
        palettes="Y4 B1 | G7 O6 V5",
        answers="+R7 ^Y4 end | +R7 ^B1 end",
        nudge=_("That stays in too, and it is the next lesson. This time, put the card on the deck."),
        rules=_ACTION_RULES,
        moral=_("Whoever draws next gets the card on top of the deck."),
    ),
    Lesson(
        "seven-to-the-canvas",
        _("7: a rule from your palette"),
        _(
            "A 7 can move that card to the canvas instead. Play the blue 7, then make the orange 2 in "
            "your palette the rule."
        ),
        hands="B7 R4 | O1 I4",
        palettes="V7 O2 | R7 G6 Y4",
        answers="+B7 >O2 end | +B7 >V7 end",
        rules=_ACTION_RULES,
        moral=_("That was this turn's change of rule, and it cost no second card from your hand."),
    ),
    Lesson(
        "one",
        _("1: take a card"),
        _(
            "A 1 takes a card from a palette at least as large as yours. Play the green 1, then put "
            "Owl's red 7 on the deck."
        ),
        hands="G1 R2 | O1 I4",
        palettes="B6 | R7 Y4",
        answers="+G1 ^R7 end | +G1 ^R7 >R2 end",
        nudge=_("That stays in too, but a 1 acts only when you play it to your palette. Try that."),
        rules=_ACTION_RULES,
        moral=_("A 1 may take only a card that lets you win the turn."),
    ),
)

DRAW_CHAPTER = Chapter(
    "draw", _("The draw"), _("Earn cards back by changing the rule with a high card."), Colour.BLUE, _DRAW
)
ACTIONS_CHAPTER = Chapter(
    "actions",
    _("The four actions"),
    _("What a 1, a 3, a 5 and a 7 do when you play them."),
    Colour.VIOLET,
    _ACTIONS,
)
CHAPTERS = (
    Chapter(
        "basics",
        _("Red7 in three minutes"),
        _("The seven rules, a turn, going out and scoring."),
        Colour.RED,
        TUTORIAL,
    ),
    Chapter(
        "points",
        _("Playing for points"),
        _("When folding a round is right, and when it is not."),
        Colour.GREEN,
        _POINTS,
    ),
    DRAW_CHAPTER,
    ACTIONS_CHAPTER,
)
