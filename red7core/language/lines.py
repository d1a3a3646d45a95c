"""What the seven opponents say at the table. Each line must fit a small speech bubble."""

from typing import NamedTuple

from ..message import Message, _, pgettext


class Lines(NamedTuple):
    """One opponent's lines for each occasion. Once those of an occasion are used up, it passes in silence."""

    greeting: tuple[Message, ...]
    boast: tuple[Message, ...]
    """After a turn in its own style."""
    out: tuple[Message, ...]
    round_won: tuple[Message, ...]
    big_round: tuple[Message, ...]
    big_loss: tuple[Message, ...]
    """Somebody else has won a big round."""
    took_lead: tuple[Message, ...]
    match_point: tuple[Message, ...]
    threatened: tuple[Message, ...]
    """Somebody else has reached match point."""
    victory: tuple[Message, ...]
    defeat: tuple[Message, ...]


LINES = {
    "moth": Lines(
        greeting=(
            pgettext("the moth says", "Ooh, bright colours!"),
            pgettext("the moth says", "Is that a lamp? No, a card."),
        ),
        boast=(
            pgettext("the moth says", "Two at once!"),
            pgettext("the moth says", "This one, and this one!"),
            pgettext("the moth says", "Why keep them? They're shiny!"),
            pgettext("the moth says", "Flutter, flutter, flip!"),
        ),
        out=(
            pgettext("the moth says", "Where did my cards go?"),
            pgettext("the moth says", "I flew too close."),
            pgettext("the moth says", "Was it my turn?"),
        ),
        round_won=(
            pgettext("the moth says", "Did I win? I won!"),
            pgettext("the moth says", "Points! Can I eat them?"),
            pgettext("the moth says", "I meant to do that. I think."),
        ),
        big_round=(
            pgettext("the moth says", "So many! So bright!"),
            pgettext("the moth says", "I'm dizzy with points!"),
        ),
        big_loss=(
            pgettext("the moth says", "That one dazzled me."),
            pgettext("the moth says", "Ooh, pretty. Oh, it isn't mine."),
        ),
        took_lead=(
            pgettext("the moth says", "I'm in front! Which way now?"),
            pgettext("the moth says", "Look at me, I'm first!"),
        ),
        match_point=(pgettext("the moth says", "I can see the light!"),),
        threatened=(pgettext("the moth says", "Is that nearly the end?"),),
        victory=(pgettext("the moth says", "The whole game? For me?"),),
        defeat=(pgettext("the moth says", "You shone. Again, again!"),),
    ),
    "owl": Lines(
        greeting=(
            pgettext("the owl says", "I shall make the rules."),
            pgettext("the owl says", "This table will come to order."),
        ),
        boast=(
            pgettext("the owl says", "A small amendment."),
            pgettext("the owl says", "New rule. Take note."),
            pgettext("the owl says", "The old rule is repealed."),
            pgettext("the owl says", "So ordered."),
        ),
        out=(
            pgettext("the owl says", "Most irregular."),
            pgettext("the owl says", "I have no further motions."),
            pgettext("the owl says", "Let the record show I tried."),
        ),
        round_won=(
            pgettext("the owl says", "All in order."),
            pgettext("the owl says", "The motion carries."),
            pgettext("the owl says", "A just result."),
        ),
        big_round=(
            pgettext("the owl says", "A landmark ruling."),
            pgettext("the owl says", "That will set a precedent."),
        ),
        big_loss=(
            pgettext("the owl says", "I shall appeal."),
            pgettext("the owl says", "There ought to be a law."),
        ),
        took_lead=(
            pgettext("the owl says", "Order is restored."),
            pgettext("the owl says", "I resume the chair."),
        ),
        match_point=(pgettext("the owl says", "The verdict is near."),),
        threatened=(pgettext("the owl says", "I move that we adjourn."),),
        victory=(pgettext("the owl says", "Case closed."),),
        defeat=(pgettext("the owl says", "Overruled. Well argued."),),
    ),
    "otter": Lines(
        greeting=(
            pgettext("the otter says", "Come in, the water's fine!"),
            pgettext("the otter says", "Let's see what floats by."),
        ),
        boast=(
            pgettext("the otter says", "One more for my pile."),
            pgettext("the otter says", "I'm keeping these."),
            pgettext("the otter says", "This one's my favourite."),
            pgettext("the otter says", "Room for another? Always."),
        ),
        out=(
            pgettext("the otter says", "All washed away."),
            pgettext("the otter says", "It slipped out of my paws."),
            pgettext("the otter says", "Down I dive."),
        ),
        round_won=(
            pgettext("the otter says", "What a collection!"),
            pgettext("the otter says", "A nice little catch."),
            pgettext("the otter says", "Into the pocket they go."),
        ),
        big_round=(
            pgettext("the otter says", "The catch of the year!"),
            pgettext("the otter says", "I can hardly carry them!"),
        ),
        big_loss=(
            pgettext("the otter says", "What a splash!"),
            pgettext("the otter says", "Those should have been in my pile."),
        ),
        took_lead=(
            pgettext("the otter says", "Swimming right past!"),
            pgettext("the otter says", "The current is with me."),
        ),
        match_point=(pgettext("the otter says", "I can see the bank from here."),),
        threatened=(pgettext("the otter says", "The water's getting deep."),),
        victory=(pgettext("the otter says", "Home and dry!"),),
        defeat=(pgettext("the otter says", "Fair catch. Another swim?"),),
    ),
    "frog": Lines(
        greeting=(
            pgettext("the frog says", "One hop at a time."),
            pgettext("the frog says", "A fine day to sit and wait."),
        ),
        boast=(
            pgettext("the frog says", "One card will do."),
            pgettext("the frog says", "No hurry."),
            pgettext("the frog says", "Just a little hop."),
            pgettext("the frog says", "I'll keep the rest, thank you."),
        ),
        out=(
            pgettext("the frog says", "Nowhere left to hop."),
            pgettext("the frog says", "Plop."),
            pgettext("the frog says", "That lily pad was too far."),
        ),
        round_won=(
            pgettext("the frog says", "Patience pays."),
            pgettext("the frog says", "Snap. Got it."),
            pgettext("the frog says", "Still sitting here."),
        ),
        big_round=(
            pgettext("the frog says", "That was a big fly."),
            pgettext("the frog says", "Worth the wait."),
        ),
        big_loss=(pgettext("the frog says", "That made ripples."), pgettext("the frog says", "Gulp.")),
        took_lead=(
            pgettext("the frog says", "Leapfrog!"),
            pgettext("the frog says", "Slowly, slowly, in front."),
        ),
        match_point=(pgettext("the frog says", "One more hop."),),
        threatened=(pgettext("the frog says", "The pond is getting small."),),
        victory=(pgettext("the frog says", "Hop by hop, all the way."),),
        defeat=(pgettext("the frog says", "You outsat me. Well done."),),
    ),
    "bee": Lines(
        greeting=(
            pgettext("the bee says", "To work, to work!"),
            pgettext("the bee says", "Every round counts. Begin!"),
        ),
        boast=(
            pgettext("the bee says", "Not finished yet!"),
            pgettext("the bee says", "Busy, busy."),
            pgettext("the bee says", "Cell by cell, it grows."),
            pgettext("the bee says", "No breaks in this hive."),
        ),
        out=(
            pgettext("the bee says", "That stings."),
            pgettext("the bee says", "Not a drop left."),
            pgettext("the bee says", "Back to the hive."),
        ),
        round_won=(
            pgettext("the bee says", "Sweet!"),
            pgettext("the bee says", "Hard work pays."),
            pgettext("the bee says", "One more jar filled."),
        ),
        big_round=(
            pgettext("the bee says", "A whole comb of honey!"),
            pgettext("the bee says", "What a harvest!"),
        ),
        big_loss=(
            pgettext("the bee says", "There goes the honey."),
            pgettext("the bee says", "All that work, for nothing!"),
        ),
        took_lead=(
            pgettext("the bee says", "Buzzing ahead!"),
            pgettext("the bee says", "Making a beeline for the front."),
        ),
        match_point=(pgettext("the bee says", "The jar is nearly full."),),
        threatened=(pgettext("the bee says", "All wings on deck!"),),
        victory=(pgettext("the bee says", "A job well done."),),
        defeat=(pgettext("the bee says", "You worked harder. This time."),),
    ),
    "fox": Lines(
        greeting=(
            pgettext("the fox says", "Shall we play for plenty?"),
            pgettext("the fox says", "I've brought a large sack."),
        ),
        boast=(
            pgettext("the fox says", "Look at all those points."),
            pgettext("the fox says", "This suits me."),
            pgettext("the fox says", "Do try to stop me."),
            pgettext("the fox says", "My mouth is watering."),
        ),
        out=(
            pgettext("the fox says", "Outfoxed."),
            pgettext("the fox says", "Those grapes were sour anyway."),
            pgettext("the fox says", "I'll slip away for now."),
        ),
        round_won=(
            pgettext("the fox says", "I'll take those."),
            pgettext("the fox says", "A snack, to be going on with."),
            pgettext("the fox says", "You left the gate open."),
        ),
        big_round=(
            pgettext("the fox says", "The whole henhouse!"),
            pgettext("the fox says", "Now that is a feast."),
        ),
        big_loss=(
            pgettext("the fox says", "Well, that stings."),
            pgettext("the fox says", "Greedy. I approve."),
        ),
        took_lead=(pgettext("the fox says", "Did you miss me?"), pgettext("the fox says", "Sneaking by.")),
        match_point=(pgettext("the fox says", "I can almost taste it."),),
        threatened=(pgettext("the fox says", "I hear the hounds."),),
        victory=(pgettext("the fox says", "A pleasure doing business."),),
        defeat=(pgettext("the fox says", "Sly. Very sly."),),
    ),
    "cardinal": Lines(
        greeting=(
            pgettext("the cardinal says", "I will be counting."),
            pgettext("the cardinal says", "Forty-nine cards. I know them all."),
        ),
        boast=(
            pgettext("the cardinal says", "Your hand grows thin."),
            pgettext("the cardinal says", "As I expected."),
            pgettext("the cardinal says", "I was saving that one."),
            pgettext("the cardinal says", "Now, what can you have left?"),
        ),
        out=(
            pgettext("the cardinal says", "Well played."),
            pgettext("the cardinal says", "The odds were against me."),
            pgettext("the cardinal says", "I will remember those cards."),
        ),
        round_won=(
            pgettext("the cardinal says", "It all adds up."),
            pgettext("the cardinal says", "Just as calculated."),
            pgettext("the cardinal says", "A small, sure step."),
        ),
        big_round=(
            pgettext("the cardinal says", "I planned that three turns ago."),
            pgettext("the cardinal says", "The sums were kind."),
        ),
        big_loss=(
            pgettext("the cardinal says", "That was not in my figures."),
            pgettext("the cardinal says", "I must count again."),
        ),
        took_lead=(
            pgettext("the cardinal says", "The numbers are turning."),
            pgettext("the cardinal says", "Back on schedule."),
        ),
        match_point=(pgettext("the cardinal says", "Little remains to be counted."),),
        threatened=(pgettext("the cardinal says", "No room for error now."),),
        victory=(pgettext("the cardinal says", "The count is complete."),),
        defeat=(pgettext("the cardinal says", "You counted better. I bow."),),
    ),
}

GIVING_UP = _("I fold on purpose: if I played on, you could score more.")
