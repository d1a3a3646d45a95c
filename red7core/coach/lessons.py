"""The lessons: a three-minute tutorial, then the draw and the four actions."""

from .lesson import Chapter, Lesson

_DRAW_RULES = "carry+draw"
_ACTION_RULES = "carry+actions"

_BASICS = (
    Lesson(
        "high-card",
        "Beat the high card",
        "Your face-up cards are your palette. It must beat Wren's orange 5: choose a card, then press "
        "Play to palette and End turn.",
        hands="B6 I2 | Y1 G4 R3",
        palettes="V3 | O5",
        answers="+B6 end",
        moral="End each turn winning, or you are out. At first the highest card wins.",
    ),
    Lesson(
        "tie",
        "Break a tie by colour",
        "Equal numbers rank like a rainbow: red is highest, violet lowest. Play the 6 that beats "
        "Wren's green 6.",
        hands="O6 I6 | Y1 B4 R3",
        palettes="V3 | G6",
        answers="+O6 end",
        moral="Red, orange, yellow, green, blue, indigo, violet: high to low.",
    ),
    Lesson(
        "change-the-rule",
        "Change the rule",
        "No card beats the red 7, so change the rule. Choose the violet 5, then press Make it the rule "
        "and End turn.",
        hands="V5 R4 | Y1 B4 G3",
        palettes="B2 | R7",
        answers=">V5 end",
        nudge="That stays in too, but it spends both cards. The violet 5 wins alone, as the rule.",
        moral="The pile in the middle is the canvas. Its top colour is the rule.",
    ),
    Lesson(
        "orange",
        "Orange: one number",
        "The rule is orange: most cards of one number. Wren has two 3s. Make a better pair.",
        hands="I5 R7 | Y1 B4",
        palettes="G5 V1 | R3 B3",
        answers="+I5 end",
        canvas="O2",
        moral="A tie goes to the highest card that counts.",
    ),
    Lesson(
        "yellow",
        "Yellow: one colour",
        "The rule is yellow: most cards of one colour. Wren has two green cards. Get three of a colour.",
        hands="B1 R6 | Y1 I4",
        palettes="B4 B2 | G7 G5",
        answers="+B1 end",
        canvas="Y3",
        moral="More cards always beat higher cards.",
    ),
    Lesson(
        "green",
        "Green: even cards",
        "The rule is green: most even cards. Wren has one. Take the lead.",
        hands="I2 R5 | Y1 B3",
        palettes="V4 Y3 | O6 B7",
        answers="+I2 end",
        canvas="G1",
        moral="Only 2s, 4s and 6s count under green.",
    ),
    Lesson(
        "blue",
        "Blue: different colours",
        "The rule is blue: most different colours. Wren has two. Add a colour that you lack.",
        hands="Y1 R5 | G1 I3",
        palettes="R2 V4 | O7 G6",
        answers="+Y1 end",
        canvas="B3",
        moral="Each colour counts once, so even a 1 can win.",
    ),
    Lesson(
        "indigo",
        "Indigo: a run",
        "The rule is indigo: the longest run of numbers. Wren has 6-7. Fill the gap in yours.",
        hands="G3 R6 | Y1 B5",
        palettes="B2 Y4 | O6 R7",
        answers="+G3 end",
        canvas="I1",
        moral="A run can mix any colours.",
    ),
    Lesson(
        "violet",
        "Violet: below 4",
        "The rule is violet: most cards below 4. Wren has one. Take the lead.",
        hands="I1 R4 | Y6 B5",
        palettes="G2 B6 | O3 R7",
        answers="+I1 end",
        canvas="V5",
        moral="That is all seven rules. The strip of seven shows who would lead under each.",
    ),
    Lesson(
        "both",
        "Play and change the rule",
        "No single card wins here, but two labelled “combo” can. Play the blue 4 to make a pair, then make "
        "the orange 1 the rule.",
        hands="B4 O1 R2 | Y6 G5",
        palettes="Y4 V5 | R7 G6",
        answers="+B4 >O1 end | +R2 >B4 end | +O1 >B4 end",
        moral="It costs two cards, and no new ones come this round.",
    ),
    Lesson(
        "going-out",
        "Going out",
        "Sometimes nothing wins: no card of yours beats the red 7, and no rule helps. Press Give up.",
        hands="R2 Y5 | O6 G3",
        palettes="B4 V1 | R7 G7",
        answers="",
        moral="You are out, but only until the next deal. The last player left in wins the round.",
    ),
    Lesson(
        "scoring",
        "Score, and win the game",
        "A round's winner scores the cards that count. You have 30 of the 40 points you need. "
        "Pick the rule that gets you there.",
        hands="G1 V5 | ",
        palettes="O6 B4 I2 Y1 | R7 Y6 B5",
        answers=">G1 end | +V5 >G1 end",
        rules="standard",
        scores=(30, 36),
        nudge="That wins the round, but scores too little. Your even cards are worth more.",
        reply="end",
        moral="Wren is out of cards. Your even cards score 6 + 4 + 2 = 12, and you win the game!",
    ),
)

_DRAW = (
    Lesson(
        "earn-a-draw",
        "Earn a card",
        "A new rule earns a card if its number is higher than your palette's size, here 2. "
        "Change the rule, then Draw a card.",
        hands="O6 O2 | Y1 B4",
        palettes="G3 V3 | R7 B5",
        answers=">O6 draw | +O2 >O6 draw",
        rules=_DRAW_RULES,
        nudge="That stays in, but with no new card. Make the orange 6 the rule, then press Draw a card.",
        moral="6 is higher than 2, so you drew a card.",
    ),
    Lesson(
        "draw-after-a-play",
        "Count after you play",
        "A card that you play counts towards your palette's size. Play the blue 2, then change the rule "
        "and draw.",
        hands="B2 Y3 Y4 | O1 I4",
        palettes="B5 V1 | R7 G6",
        answers="+B2 >Y4 draw",
        rules=_DRAW_RULES,
        nudge="With the blue 2, your palette has 3 cards. Make the yellow 4 the rule, then Draw a card.",
        moral="A palette of 3 cards needs a 4 or higher to draw.",
    ),
)

_ACTIONS = (
    Lesson(
        "five",
        "5: play again",
        "Odd cards act when you play them. A 5 makes you play another card. Use it to beat Wren's "
        "three colours.",
        hands="Y5 G2 R4 | O1 I4",
        palettes="R2 V4 | O7 I6 B6",
        answers="+Y5 +G2 end",
        nudge="That stays in too, but you can win under blue. Play the yellow 5, then another new colour.",
        canvas="B3",
        rules=_ACTION_RULES,
        moral="An action is not a choice: if you can do it, you must.",
    ),
    Lesson(
        "three",
        "3: draw a card",
        "A 3 draws a card at once. Nothing that you hold wins, so play the blue 3, and make the new card "
        "the rule.",
        hands="B3 R4 | O1 I4",
        palettes="G2 | R7 Y6",
        answers="+B3 >V6 end",
        deck="V6 O4 G5 I2 Y1",
        rules=_ACTION_RULES,
        moral="The card that a 3 draws can save you at once.",
    ),
    Lesson(
        "seven-to-the-deck",
        "7: a card to the deck",
        "A 7 makes you move another card of your palette. Play the red 7, then choose a palette card "
        "and press Put on deck.",
        hands="R7 I2 | O1 I4",
        palettes="Y4 B1 | G7 O6 V5",
        answers="+R7 ^Y4 end | +R7 ^B1 end",
        nudge="That stays in too, and it is the next lesson. This time, press Put on deck.",
        rules=_ACTION_RULES,
        moral="Whoever draws next gets the card on top of the deck.",
    ),
    Lesson(
        "seven-to-the-canvas",
        "7: a rule from your palette",
        "A 7 can move that card to the canvas instead. Play the blue 7, then make the orange 2 in your "
        "palette the rule.",
        hands="B7 R4 | O1 I4",
        palettes="V7 O2 | R7 G6 Y4",
        answers="+B7 >O2 end | +B7 >V7 end",
        rules=_ACTION_RULES,
        moral="That was this turn's change of rule, and it cost no second card from your hand.",
    ),
    Lesson(
        "one",
        "1: take a card",
        "A 1 takes a card from a palette at least as large as yours. Play the green 1, then put Wren's "
        "red 7 on the deck.",
        hands="G1 R2 | O1 I4",
        palettes="B6 | R7 Y4",
        answers="+G1 ^R7 end | +G1 ^R7 >R2 end",
        nudge="That stays in too, but a 1 acts only when you play it to your palette. Try that.",
        rules=_ACTION_RULES,
        moral="A 1 may take only a card that lets you win the turn.",
    ),
)

CHAPTERS = (
    Chapter("basics", "Red7 in three minutes", "The seven rules, a turn, going out and scoring.", _BASICS),
    Chapter("draw", "The draw", "Earn cards back by changing the rule with a high card.", _DRAW),
    Chapter("actions", "The four actions", "What a 1, a 3, a 5 and a 7 do when you play them.", _ACTIONS),
)
