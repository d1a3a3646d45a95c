"""Choosing a language, and the stops that come before Python."""

import re
import threading

from e2e.playing import saved_game, take_turn, wait_for_phase, wait_until_offline_ready
from e2e.tour.checks import COLLECT_WORDS, LOCALE
from e2e.tour.steps import from_menu
from red7core.site import single_file
from tools.languages import PSEUDO

HAND = "[...document.querySelectorAll('#hand [data-card]')].map((card) => card.dataset.card)"


def test_the_browsers_language_is_there_before_python_and_in_a_loading_error(new_page, site, stop):
    cut = threading.Event()

    def hold_then_cut(name, answer):
        return (*answer[:2], b"") if name.endswith(".wasm") and cut.wait(120) else answer

    site.tamper = hold_then_cut
    page = new_page(locale=LOCALE)
    page.add_init_script(COLLECT_WORDS)
    page.goto("index.html#table=abc")
    stop(page, "opening")
    page.goto("./")
    page.click("#play")
    assert page.get_attribute("html", "lang") == PSEUDO
    stop(page, "primer")
    cut.set()
    stop(page, "boot-error")


def test_settings_changes_the_language_offline_and_keeps_the_game(page, site, faults):
    faults.allow("ERR_CONNECTION_REFUSED|fetching the script")
    page.goto("?seed=7&bot=easy&pace=instant&lang=en")
    take_turn(page)
    wait_for_phase(page, "your-turn")
    position = saved_game(page).position()
    wait_until_offline_ready(page)
    site.stop()

    from_menu(page, "[data-dialog=settings]")
    page.click(f"#languages [lang={PSEUDO}]")
    page.wait_for_selector(f"html[lang={PSEUDO}] [data-phase=your-turn]")
    assert not re.search("[a-z]", page.inner_text("#prompt"))
    assert saved_game(page).position() == position


def test_the_single_file_changes_language_and_keeps_a_game_that_cannot_be_saved(page, sources, tmp_path):
    (tmp_path / "red7.html").write_bytes(single_file(sources))
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('Full'); }")
    page.goto((tmp_path / "red7.html").as_uri() + f"?seed=7&bot=easy&pace=instant&lang={PSEUDO}")
    wait_for_phase(page, "your-turn")
    assert not re.search("[a-z]", page.inner_text("#prompt"))
    hand = page.evaluate(HAND)

    from_menu(page, "[data-dialog=settings]")
    page.click("#languages [lang=en]")
    page.wait_for_selector("html[lang=en] [data-phase=your-turn]")
    assert page.evaluate(HAND) == hand
