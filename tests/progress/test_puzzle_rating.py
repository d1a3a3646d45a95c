from red7core.progress.puzzle_rating import FirstTry, PuzzleTries
from red7core.storage.kinds import PUZZLE_TRIES
from red7core.storage.store import Store
from tests.storage.devices import SAMPLES, Storage, backup_of, restore, tab


def tried(*outcomes, start=None):
    tries = start or PuzzleTries()
    for name, rating, solved in outcomes:
        tries = tries.with_try(name, rating, solved=solved)
    return tries


def test_a_first_try_moves_the_rating_by_how_surprising_it_is():
    assert PuzzleTries().rating == 800
    assert tried(("easy-1", 800, True)).rating == 880
    assert tried(("easy-1", 800, False)).rating == 720
    assert tried(("hard-1", 1200, True)).rating == 945


def test_only_the_first_try_at_a_puzzle_counts():
    missed = tried(("easy-1", 920, False))
    assert tried(("easy-1", 920, True), start=missed) == missed


def test_the_rating_settles_where_half_the_puzzles_are_solved():
    tries = PuzzleTries()
    for number in range(40):
        tries = tries.with_try(str(number), tries.rating, solved=tries.rating < 1400)
    assert abs(tries.rating - 1400) < 20


def test_two_devices_merge_alike_in_either_order_and_nothing_doubles():
    phone = tried(("easy-1", 920, True), ("easy-2", 990, True))
    laptop = tried(("easy-2", 990, False), ("hard-1", 1600, True))
    both = phone | laptop
    assert both == laptop | phone == both | phone
    assert (len(both.tries), both.tries["easy-2"].solved) == (3, False)
    assert both.rating == (laptop | phone).rating


def test_a_backup_restored_twice_carries_the_rating_once():
    here, there, tries = tab(), tab(), tried(("easy-1", 920, True))
    PUZZLE_TRIES.save(here.store, tries)
    restore(there, backup_of(here))
    restore(there, backup_of(here))
    assert PUZZLE_TRIES.load(there.store) == tries


def test_the_stored_form_stays_readable():
    store = Store(Storage({PUZZLE_TRIES.key: (SAMPLES / "puzzle-tries-1.json").read_text("utf-8")}))
    assert PUZZLE_TRIES.load(store).tries == {
        "easy-1": FirstTry(0, True, 990),
        "hidden-3": FirstTry(1, False, 1020),
    }
