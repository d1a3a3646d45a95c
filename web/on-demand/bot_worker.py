"""Runs a user's bot inside its worker, at the request of web/page/own_bot/. It gets files, then only views.

open  {"open": {file name: base64}, "name": a bot or ""}  gives  {"bots": [...]}
turn  {"view": JSON, "bot": name, "player": any text}     gives  {"moves": notation, "note": text}

Each request also has the "seconds" that the user's code may take. Any reply may instead be a "failure" with
its "detail".
"""

import base64
import inspect
import json
import re
import traceback
import zipfile
from collections.abc import Callable, Iterator
from importlib import import_module, invalidate_caches
from itertools import dropwhile
from pathlib import Path
from typing import Any

from red7core import Drew, Move, Red7Error, View
from red7core.bots import own
from red7core.errors import quote
from red7core.moves import notation

FOLDER = Path("bot").resolve()

_USUAL_NAMES = ("choose", "bot")
_OUR_FRAMES = re.compile(r"bot_worker|red7core|importlib")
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
        own.find(_located(wanted))
        return [wanted]
    names = [name for path in paths for source in _sources_in(path) for name in _bots_of(source)]
    return sorted(names, key=lambda name: own.split_name(name)[1] not in _USUAL_NAMES)


def _sources_in(path: Path) -> list[str]:
    """A Python file itself, or a wheel's modules. Those that are private or run a command are left out."""
    if path.suffix != ".whl":
        return [path.name] if path.suffix == ".py" else []
    with zipfile.ZipFile(path) as wheel:
        files = [name.removesuffix(".py") for name in wheel.namelist() if name.endswith(".py")]
    modules = [name.removesuffix("/__init__").split("/") for name in files]
    public = [parts for parts in modules if all(part.isidentifier() and part[0] != "_" for part in parts)]
    return [".".join(parts) for parts in sorted(public, key=len) if len(parts) <= 2]


def _bots_of(source: str) -> Iterator[str]:
    module = own.load(_located(source))
    for name, found in vars(module).items():
        if name.startswith("_") or inspect.ismodule(found) or not own.is_bot(found):
            continue
        if name in _USUAL_NAMES or hasattr(found, "choose") or _is_function_of_a_view(found, module.__name__):
            yield f"{source}:{name}"


def _is_function_of_a_view(found: object, module: str) -> bool:
    if not inspect.isfunction(found) or found.__module__ != module:
        return False
    parameters = inspect.signature(found).parameters.values()
    return sum(parameter.default is parameter.empty for parameter in parameters) == 1


def _located(name: str) -> str:
    return str(FOLDER / name) if name.partition(":")[0].endswith(".py") else name


def _turn(request: dict[str, Any]) -> dict[str, object]:
    """Ask the bot until its turn closes, or draws a card that only the page can show it."""
    view, player = View.from_json(request["view"]), (request["bot"], request["player"])
    if player not in _choosers:
        _choosers[player] = own.start(own.find(_located(request["bot"])), seed=0)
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
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = dropwhile(lambda frame: _OUR_FRAMES.search(frame.filename), report.stack)
    return "".join(report.format()).replace(f"{FOLDER}/", "")[-_LONGEST_DETAIL:]
