"""Runs a user's bot inside its sandbox, at the request of `session`. It gets files, then only views.

open  {"open": {file name: base64}, "name": a bot or ""}  gives  {"bots": [...]}
turn  {"view": JSON, "bot": name, "player": any text}     gives  {"moves": notation, "note": text}

Each request also has the "seconds" that the user's code may take. Any reply may instead be a "failure" with
its "detail".
"""

import base64
import json
import re
import traceback
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import FrameType
from typing import Any

from ..bots import own
from ..errors import Red7Error, quote
from ..events import Drew
from ..moves import Move, notation
from ..view import View
from .finding import USUAL_NAMES, bots_in, sources_in

FOLDER = Path("bot").resolve()

_LONGEST_DETAIL = 10_000
_choosers: dict[tuple[str, str], own.Chooser] = {}
"""One for each bot and each seat of each game, as in the arena."""


class IllegalAnswerError(Exception):
    """The bot returned, but not with moves that can be played."""


async def answer(text: str, set_alarm: Callable[[float | None], None]) -> str:
    """Carry out a request. `set_alarm` has KeyboardInterrupt raised after so many seconds."""
    request = json.loads(text)
    reply: dict[str, object]
    try:
        paths = await _store(request["open"]) if "open" in request else []
        set_alarm(request["seconds"])
        try:
            reply = {"bots": _bots_in(paths, request["name"])} if "open" in request else _turn(request)
        finally:
            set_alarm(None)
    except IllegalAnswerError as error:
        reply = {"failure": "illegal", "detail": str(error)}
    except BaseException as error:
        reply = {
            "failure": "late" if isinstance(error, KeyboardInterrupt) else "raised",
            "detail": _trace(error),
        }
    return json.dumps(reply)


async def _store(files: dict[str, str]) -> list[Path]:
    """Write the files into the bot's folder, and install the wheels among them."""
    paths = []
    for name, data in files.items():
        path = FOLDER / re.sub(r" ?\(\d+\)(?=\.whl$)", "", name)  # Browsers number a second download.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(data))
        if path.suffix == ".whl":  # Without what it depends on, which would be fetched from other sites.
            await import_module("micropip").install(f"emfs:{path}", deps=False)
        paths.append(path)
    invalidate_caches()
    own.search_first(FOLDER)
    return paths


def _bots_in(paths: list[Path], wanted: str) -> list[str]:
    """The bot that is wanted, or else all that the files define, the likeliest first."""
    if wanted:
        _find(wanted)
        return [wanted]
    sources = [source for path in paths for source in sources_in(path)]
    names = [f"{source}:{name}" for source in sources for name in bots_in(own.load(_in_folder(source)))]
    return sorted(names, key=lambda name: own.split_name(name)[1] not in USUAL_NAMES)


def _find(bot: str) -> object:
    source, name = own.split_name(bot)
    return own.find(f"{_in_folder(source)}:{name}")


def _in_folder(source: str) -> str:
    """The path of a file. A module's name stays as it is."""
    return str(FOLDER / source) if source.endswith(".py") else source


def _turn(request: dict[str, Any]) -> dict[str, object]:
    """Ask the bot until its turn closes, or draws a card that only the page can show it."""
    view, player = View.from_json(request["view"]), (request["bot"], request["player"])
    if player not in _choosers:
        _choosers[player] = own.start(_find(request["bot"]), seed=0)
    game = view.sample(0)  # The bot's own moves have the same effect on its view whatever the hidden cards.
    moves: list[Move] = []
    while True:
        said = _choosers[player](view)
        try:
            more = own.read_answer(said, view)
            moves += more
            for move in more:
                seen, game = len(game.events), game.play(move)
                drew_unseen = any(isinstance(event, Drew) and not event.card for event in game.events[seen:])
                if move.closes_turn or drew_unseen:
                    return {"moves": notation(moves), "note": " ".join(move.note for move in moves)}
        except Red7Error as error:
            legal = notation(view.legal_moves())
            raise IllegalAnswerError(
                f"It chose {quote(said)}. {error}\nThe legal moves were: {legal}"
            ) from None
        view = game.view(view.seat)


def _trace(error: BaseException) -> str:
    """The traceback, from the first line that is the user's."""
    if isinstance(error, own.BotImportError) and error.__cause__:
        error = error.__cause__
    trace = error.__traceback__
    while trace and _is_ours(trace.tb_frame):
        trace = trace.tb_next
    report = "".join(traceback.format_exception(type(error), error, trace))
    return report.replace(f"{FOLDER}/", "")[-_LONGEST_DETAIL:]


def _is_ours(frame: FrameType) -> bool:
    package = frame.f_globals.get("__name__", "").partition(".")[0]
    return package in ("red7core", "importlib") and not frame.f_code.co_filename.startswith(str(FOLDER))
