"""The ways into the Import dialog, and a backup to bring."""

import json

import red7core as r7
from red7core.screens.actions import ChosenFile, doing
from tests.progress.games import dealt


def backup(count):
    """Short games: the newest is unfinished, and the first has a date that is in no calendar."""
    games = []
    for seed in range(count):
        game = dealt(seed, started=f"2026-01-01T00:00:00.{seed:03}Z" if seed else "2026-25-12T10:30:00Z")
        games.append(r7.dumps(game if seed == count - 1 else game.resign(seed % 2)))
    return json.dumps({"red7": "backup", "version": 1, "games": games})


def paste(tab, text):
    tab.press("open", "import")
    tab.press("import-text", {"text": text})


def choose_file(tab, data, size=None):
    async def read():
        return data

    tab.press("open", "import")
    tab.perform(doing(tab.app.receiving.on_import_file, [ChosenFile("red7.txt", size or len(data), read)]))
