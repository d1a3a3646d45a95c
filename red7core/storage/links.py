"""Links that carry a deal, a whole record or a puzzle. The formats are described in docs/records.md."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ..coach.calendar import GRADES
from ..deck import parse_seed
from ..errors import NewerVersionError, Red7Error, quote
from ..game import Game
from ..message import _
from ..opponents import OWN_BOT, check_level
from ..play.seating import DEFAULT_LEVEL, deal, seat_players
from ..record import SIZE_LIMIT, dumps, loads
from ..rules import Rules, check_player_count, parse_rules, parse_target
from ..setup import Setup
from ..text import fold
from .settings import PAUSES
from .store import checksum

_DEAL_PARAMETERS = ("seed", "players", "rules", "bot", "seats", "target")
_VERSION = "1"
_T = TypeVar("_T")

_PUNCTUATION = " .,;:!?)]>*_`'\"\u2019\u201d\xbb\u3002\u300d"
_NOT_BASE64 = re.compile("[^A-Za-z0-9_-]+")
_MOST_COPIES = 8
"""Mail and Markdown give a link twice, as its text and as its address, and replies quote it again."""
_QUERY = re.compile(r"\?([\w%+,;=&-]+)", re.ASCII)
_WRAP_IN_QUERY = re.compile(r"\r?\n[> ]*+(?=[\w%+,;-]*+[=&]|[,+]\w|\d++\r?$)", re.ASCII | re.MULTILINE)
"""A line break before what can only be the rest of a link."""


class Invitation(NamedTuple):
    """The game that a link asks for."""

    rules: Rules
    levels: tuple[str | None, ...]
    seed: int | None

    def matches(self, setup: Setup) -> bool:
        """Whether a game is the one asked for."""
        levels = tuple(player.level for player in setup.players)
        same_deal = self.seed in (None, setup.seed) and not (setup.position or setup.shuffles)
        return same_deal and (self.rules, self.levels) == (setup.rules, levels)

    def accept(self) -> Game:
        """Deal the game."""
        return deal(self.rules, seat_players(self.levels), self.seed)


def read_invitation(parameters: Mapping[str, str], *, own_bot: bool = False) -> Invitation | None:
    """The game that a link's parameters describe, if they describe one.

    With `own_bot`, a link that names no opponent seats the user's bot. No link can ask for that itself.
    """
    parameters = _cleaned(parameters)
    given = {name: parameters[name] for name in _DEAL_PARAMETERS if name in parameters}
    if "check" in parameters and parameters["check"] != _check(given):
        raise _cut_short()
    if not given:
        return None
    count = given.get("players")
    players = None if count is None else check_player_count(int(count) if count in ("2", "3", "4") else count)
    if "seats" in given:
        levels = [None if seat.strip() == "person" else _level(seat) for seat in given["seats"].split(",")]
    else:
        bots = [_level(level) for level in given.get("bot", DEFAULT_LEVEL).split(",")]
        levels = [None, *bots * ((players or 2) - 1 if len(bots) == 1 else 1)]
        if own_bot and "bot" not in given:
            levels[1] = OWN_BOT
    if players not in (None, check_player_count(len(levels))):
        raise Red7Error(_("The link's number of players does not match its bots and seats."))
    seed = parse_seed(given["seed"]) if "seed" in given else None
    return Invitation(read_rules(given).at_table(len(levels)), tuple(levels), seed)


def read_rules(parameters: Mapping[str, str]) -> Rules:
    """The rule set that a link's `rules` and `target` ask for."""
    rules = parse_rules(parameters.get("rules", "standard"))
    return replace(rules, target=parse_target(parameters["target"])) if "target" in parameters else rules


def find_invitation(text: str) -> Invitation | None:
    """The deal of the link in a text. Mail may have wrapped it, or hidden it in a link of its own."""
    from urllib.parse import parse_qsl

    text = _WRAP_IN_QUERY.sub("", text)
    for readable in (text, _unescaped(text)):
        queries = (dict(parse_qsl(query, keep_blank_values=True)) for query in _QUERY.findall(readable))
        if found := set(filter(None, map(read_invitation, queries))):
            return _only(found)
    return None


def read_pace(parameters: Mapping[str, str]) -> str | None:
    """The pace that a link asks for, if any."""
    pace = _cleaned(parameters).get("pace")
    if pace is not None and pace not in PAUSES:
        raise Red7Error(
            _("{text} is not a pace: use one of {names}.", text=quote(pace), names=", ".join(PAUSES))
        )
    return pace


def read_puzzle(text: str) -> tuple[str, int]:
    """A puzzle's grade and number, from a name like `easy-12`."""
    grade, _dash, number = fold(text).rstrip(_PUNCTUATION).partition("-")
    if not (grade in GRADES and number.isdecimal() and len(number) < 10 and int(number)):
        raise Red7Error(_("{text} is not a puzzle: one is named by its grade and number.", text=quote(text)))
    return grade, int(number)


def deal_link(game: Game) -> str:
    """The end of a link that starts the same game afresh."""
    setup = game.setup
    if setup.position or setup.shuffles:
        return record_link(Game.begin(replace(setup, started="")))
    levels = [DEFAULT_LEVEL if each.level == OWN_BOT else each.level or "person" for each in setup.players]
    first, *others = levels
    against_bots = first == "person" and "person" not in others
    switches = replace(setup.rules, target=None)
    parameters = {"seed": str(setup.seed), "players": str(len(levels)), "rules": str(switches)}
    if setup.rules.target:
        parameters["target"] = str(setup.rules.target)
    parameters |= {"bot": ",".join(others)} if against_bots else {"seats": ",".join(levels)}
    # Every part is optional, so a link that is cut short would give another game. The check comes first.
    return f"?check={_check(parameters)}" + "".join(f"&{name}={value}" for name, value in parameters.items())


def record_link(game: Game) -> str:
    """The end of a link that holds a whole record. It is a fragment, so no server ever sees it."""
    packed = urlsafe_b64encode(zlib.compress(dumps(game).encode(), 9)).decode().rstrip("=")
    return f"#record={_VERSION}.{packed}"


def read_record_link(text: str) -> Game | None:
    """The game of a link that `record_link` made, if a text holds one. It may be wrapped or quoted."""
    _before, *payloads = _unescaped(text).split("#record=", _MOST_COPIES)
    if not payloads:
        return None
    records = set(filter(None, map(_inflated, payloads)))
    if not records:
        raise _cut_short()
    return loads(_only(records))


def _inflated(payload: str) -> bytes:
    """The record at the start of a payload, or nothing. zlib knows where it ends and whether it is whole."""
    version, _dot, packed = payload.partition(".")
    if version.strip().isdecimal() and version.strip() != _VERSION:
        raise NewerVersionError(_("The link is from a newer version of Red7."))
    letters = _NOT_BASE64.sub("", packed)
    inflater = zlib.decompressobj()
    try:
        record = inflater.decompress(urlsafe_b64decode(letters + "A" * (-len(letters) % 4)), SIZE_LIMIT + 1)
    except zlib.error:
        return b""
    return record if inflater.eof or len(record) > SIZE_LIMIT else b""


def _cleaned(parameters: Mapping[str, str]) -> dict[str, str]:
    """Parameters without what mail adds: `&amp;` for `&`, and the punctuation that followed the link."""
    return {
        name.lower().replace("amp;", ""): fold(value).rstrip(_PUNCTUATION)
        for name, value in parameters.items()
    }


def _check(parameters: Mapping[str, str]) -> str:
    """Four characters that depend on a deal. A browser reads the `+` between rules as a space."""
    values = "&".join(parameters.get(name, "") for name in _DEAL_PARAMETERS).replace("+", " ")
    return checksum(values.removesuffix("&"))[:4]  # With no target, the check is that of earlier releases.


def _unescaped(text: str) -> str:
    if "%" not in text:
        return text  # The usual case, and the page starts without this import.
    from urllib.parse import unquote

    return unquote(text)


def _only(found: set[_T]) -> _T:
    if len(found) > 1:
        raise Red7Error(_("This text holds more than one link. Import one at a time."))
    return found.pop()


def _cut_short() -> Red7Error:
    return Red7Error(_("The link is damaged or cut short. Ask for the whole link again."))


def _level(text: str) -> str:
    return check_level(text.strip())
