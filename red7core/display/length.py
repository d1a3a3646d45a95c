"""How long a game is likely to take."""

from ..message import Text, _
from ..rules import Rules

# By the number of players, from games between Frogs. People last longer in a round, by up to a half.
_TURNS_FOR_A_POINT = {2: 1.35, 3: 2.4, 4: 3.2}
_TURNS_IN_A_ROUND = {2: 11, 3: 16, 4: 20}
_WITH_THE_DRAW = 1.8
_PEOPLE_AT_MOST = 1.55


def about_length(rules: Rules, players: int) -> Text:
    """The target, and the number of turns to expect."""
    target = rules.target_for(players)
    turns = max(_TURNS_IN_A_ROUND[players], _TURNS_FOR_A_POINT[players] * target * rules.scoring)
    turns *= _WITH_THE_DRAW if rules.draw else 1
    step = 10 if turns > 40 else 5
    fewest, most = (step * round(each / step) for each in (turns, turns * _PEOPLE_AT_MOST))
    if not rules.scoring:
        return _("One round: about {fewest} to {most} turns in all.", fewest=fewest, most=most)
    return _(
        "First to {target}: about {fewest} to {most} turns in all.", target=target, fewest=fewest, most=most
    )
