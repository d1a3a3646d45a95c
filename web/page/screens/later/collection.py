"""The card backs, table cloths and faces, each with its name or what earns it."""

from red7core.progress.rewards import Sort
from red7core.screens.later.collection import CollectionScreen, Exhibit

from ...drawing.awards import reward_picture
from ...drawing.dom import Node, by_id, tag


def draw(screen: CollectionScreen) -> None:
    for sort in Sort:
        by_id(f"collection-{sort}").fill(*map(_choice, screen.exhibits(sort)))
    by_id("collection-form").show_fields(screen.fields)


def _choice(exhibit: Exhibit) -> Node:
    reward, price = exhibit
    return tag(
        "label",
        tag("input", type="radio", name=str(reward.sort), value=reward.key, disabled=bool(price)),
        tag("span", reward_picture(reward), tag("strong", reward.name), " ", tag("small", price)),
    )
