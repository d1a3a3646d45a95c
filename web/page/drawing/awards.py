"""The small pictures of progress that several screens show: figures, stars, achievements and rewards."""

from red7core.language.progress import signed
from red7core.message import Text, _, pgettext
from red7core.progress.rewards import Reward, Sort

from .dom import Node, classes, tag
from .faces import drawn_face

_WON = pgettext("a star or an achievement", "Won")
_NOT_WON = pgettext("a star or an achievement", "Not yet won")


def figure(value: Text, label: Text, change: int | None = None) -> Node:
    """A large number over its label, perhaps with how it has just changed. An empty one is still to come."""
    changed = () if change is None else (" ", tag("small" + classes(up=change > 0), signed(change)))
    return tag("p.panel", tag("strong", value or "…", *changed), " ", label, aria_busy=not value or None)


def star(*, won: bool, hollow: bool = False) -> Node:
    """A star, gold once it is won, and only outlined if that was in practice."""
    label = pgettext("a star", "Won in practice") if hollow else _WON if won else _NOT_WON
    return tag("i.star" + classes(won=won and not hollow, hollow=hollow), role="img", aria_label=label)


def award(picture: Node, title: Text, text: Text, selector: str = "") -> Node:
    """A picture beside a title and a line of explanation."""
    return tag(f"div.award{selector}", picture, tag("p", tag("strong", title), " ", text))


def achievement(name: str, *, won: bool = True) -> Node:
    """An achievement's medal, title and explanation."""
    from red7core.language.achievements import ACHIEVEMENT_WORDS

    picture = tag("svg.icon", tag("use", href=f"#medal-{name}"), aria_hidden=True)
    medal = tag("span.medal", picture, role="img", aria_label=_WON if won else _NOT_WON)
    return award(medal, *ACHIEVEMENT_WORDS[name], ".panel" + classes(locked=not won))


def reward_picture(reward: Reward) -> Node:
    """A face, a card's back, or a piece of a table cloth."""
    if reward.sort is Sort.FACE:
        return drawn_face(reward.key)
    if reward.sort is Sort.BACK:
        return tag("span.card.back", data_back=reward.key)
    return tag("span.swatch.green", data_cloth=reward.key)


def new_reward(reward: Reward) -> Node:
    """A reward that has just been earned."""
    return award(reward_picture(reward), _("New in your collection"), reward.name, ".panel")
