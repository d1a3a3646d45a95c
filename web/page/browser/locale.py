"""The player's language, which the loader has chosen, and dates and numbers as it writes them."""

import io
from datetime import date
from functools import cache
from typing import Any

from js import Date, Intl

import loader
from red7core.message import use_catalogue

from ..values import plain_js


def use_language() -> None:
    """Show every message in the player's language from now on."""
    if loader.catalogue:
        from gettext import GNUTranslations

        use_catalogue(GNUTranslations(io.BytesIO(loader.catalogue.to_bytes())))


def local_time(moment: str) -> str:
    """An ISO time, on the player's own clock. Empty if it is no real time."""
    return _written(moment, _dates(dateStyle="medium", timeStyle="short"))


def local_date(day: str) -> str:
    """An ISO date, such as 2026-12-25. Empty if it is no real date."""
    return _written(day, _dates(dateStyle="medium", timeZone="UTC"))


def local_month(day: date) -> str:
    """A day's month, with its year."""
    return _written(str(day), _dates(month="long", year="numeric", timeZone="UTC"))


def local_weekday(day: date) -> str:
    """A day's weekday, in short."""
    return _written(str(day), _dates(weekday="short", timeZone="UTC"))


def local_number(number: float) -> str:
    """A number with the language's own separators."""
    return str(_numbers().format(number))


def _written(moment: str, style: Any) -> str:
    read = Date.new(moment)
    return str(style.format(read)) if read.toJSON() else ""


@cache
def _dates(**options: str) -> Any:
    return Intl.DateTimeFormat.new(loader.locale, plain_js(options))


@cache
def _numbers() -> Any:
    return Intl.NumberFormat.new(loader.locale)
