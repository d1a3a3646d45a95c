"""The card backs, table cloths and faces, each with its name or what earns it."""

from red7core.progress.rewards import Reward, Sort
from red7core.screens.later.collection import CollectionScreen, Exhibit

from ...drawing.dom import Node, by_id, tag
from ...drawing.faces import drawn_face


def draw(screen: CollectionScreen) -> None:
    for sort in Sort:
        by_id(f"collection-{sort}").fill(*map(_choice, screen.exhibits(sort)))
    by_id("collection-form").show_fields(screen.fields)


def _choice(exhibit: Exhibit) -> Node:
    reward, price = exhibit
    return tag(
        "label",
        tag("input", type="radio", name=str(reward.sort), value=reward.key, disabled=bool(price)),
        tag("span", _picture(reward), tag("strong", reward.name), " ", tag("small", price)),
    )


def _picture(reward: Reward) -> Node:
    if reward.sort is Sort.FACE:
        return drawn_face(reward.key)
    if reward.sort is Sort.BACK:
        return tag("span.card.back", data_back=reward.key)
    return tag("span.swatch.green", data_cloth=reward.key)
