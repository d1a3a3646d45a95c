"""The faces that a person can choose from. `web/markup/people.html` draws each one as `#face-NAME`."""

from .message import pgettext

STARTING_FACES = {
    "cat": pgettext("a player's face", "Cat"),
    "dog": pgettext("a player's face", "Dog"),
    "rabbit": pgettext("a player's face", "Rabbit"),
    "bear": pgettext("a player's face", "Bear"),
    "panda": pgettext("a player's face", "Panda"),
    "mouse": pgettext("a player's face", "Mouse"),
    "pig": pgettext("a player's face", "Pig"),
    "penguin": pgettext("a player's face", "Penguin"),
    "koala": pgettext("a player's face", "Koala"),
    "monkey": pgettext("a player's face", "Monkey"),
    "sheep": pgettext("a player's face", "Sheep"),
    "hedgehog": pgettext("a player's face", "Hedgehog"),
}

EARNED_FACES = {
    "raccoon": pgettext("a player's face", "Raccoon"),
    "octopus": pgettext("a player's face", "Octopus"),
    "robot": pgettext("a player's face", "Robot"),
    "lion": pgettext("a player's face", "Lion"),
    "unicorn": pgettext("a player's face", "Unicorn"),
    "dragon": pgettext("a player's face", "Dragon"),
}
"""Stars and challenges earn these."""

FACES = STARTING_FACES | EARNED_FACES
