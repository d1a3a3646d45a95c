"""`red7 analyse FILE`: the review of a record, for each seat or for one."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ..bots.analysis import Option
from ..coach.review import Point, Review, reviewing
from ..errors import Red7Error, quote
from ..game import Game
from ..jobs import finish
from ..moves import notation
from ..setup import SEAT_LETTERS
from .replay import add_file_argument, read_record

VERSION = 1


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    add_file_argument(parser)
    parser.add_argument("--seat", help="review only this seat: A to D, or 0 to 3")
    parser.add_argument("--json", action="store_true", help="print every decision as JSON")


def run(args: Namespace) -> int:
    """Print each seat's review."""
    game = read_record(args.file)
    reviews = ((seat, finish(reviewing(game, seat))) for seat in _seats(game, args.seat))
    if args.json:
        seats = [_as_data(game, seat, review) for seat, review in reviews]
        whole = {"version": VERSION, "rules": str(game.setup.rules), "winners": game.winners, "seats": seats}
        print(json.dumps(whole, indent=2))
    else:
        for seat, review in reviews:
            print(*_as_lines(game, seat, review), "", sep="\n", flush=True)
    return 0


def _seats(game: Game, chosen: str | None) -> list[int]:
    seats = [
        seat
        for seat in game.table.seats
        if chosen in (None, str(seat)) or chosen.upper() == SEAT_LETTERS[seat]
    ]
    if not seats:
        raise Red7Error(
            f"There is no seat {quote(chosen)}: the seats are A to {SEAT_LETTERS[len(game.names) - 1]}."
        )
    return seats


def _as_lines(game: Game, seat: int, review: Review) -> Iterator[str]:
    accuracy = "" if review.accuracy is None else f"Accuracy {review.accuracy:.0%}. "
    yield f"Seat {SEAT_LETTERS[seat]}: {game.names[seat]}"
    yield f"{accuracy}{review.skill} {review.luck}"
    if review.points:
        yield f"\n  Round  {'Played':20}  Game chance"
    for point in review.points:
        line = f"  {point.round:5}  {_played(point):20}  {point.chance:4.0%}"
        if point.grade:
            line += f" to {point.played_chance:.0%}: {point.grade}"
        if point.theme:
            line += f" ({point.theme})"
        yield f"{line}; better was {notation(point.better)}" if point.better else line
        if point.why:
            yield f"{'':9}{point.why}"


def _as_data(game: Game, seat: int, review: Review) -> dict[str, object]:
    return {
        "seat": seat,
        "name": game.names[seat],
        "accuracy": None if review.accuracy is None else round(review.accuracy, 4),
        "luck": round(review.luck_of_deals, 4),
        "decisions": [
            {
                "move": point.index,
                "round": point.round,
                "played": _played(point),
                "game_chance": round(point.played_chance, 4),
                "best_chance": round(point.chance, 4),
                "forced": point.forced,
                "grade": point.grade and str(point.grade),
                "theme": point.theme and str(point.theme),
                "why": point.why and str(point.why),
                "best": [_option(option) for option in point.best],
            }
            for point in review.points
        ],
    }


def _option(option: Option) -> dict[str, object]:
    chances = {"round_chance": round(option.round_chance, 4), "game_chance": round(option.game_chance, 4)}
    return {"moves": notation(option.moves), **chances, "certain": option.certain}


def _played(point: Point) -> str:
    return notation(point.moves) if point.played else "resigned"
