"""The page in another language. The pseudo-language has no Latin letters, so any that show were missed."""

import dataclasses
import re
import threading

import pytest
from playwright.sync_api import expect

from e2e import tour
from e2e.playing import saved_game, take_turn, wait_for_phase, wait_until_offline_ready
from red7core.site import Sources, hosted_site, single_file
from tools.languages import PSEUDO, pseudo_catalogue

# Collects all that the page ever says, on show or not, from the moment that it is first visible.
COLLECT_WORDS = """
window.words = new Set();
const SPOKEN = "alt aria-label aria-roledescription aria-valuetext placeholder title".split(" ");
const NOT_WORDS = "script, style, noscript, textarea, code, kbd, [translate=no]:not(title)";
const collect = (node) => {
  const element = node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement;
  if (!element || element.closest(NOT_WORDS)) return;
  const note = (text) => text && words.add(`${element.closest("[id]")?.id}: ${text}`);
  if (node !== element) return note(node.nodeType === Node.TEXT_NODE && node.data);
  for (const name of SPOKEN) note(element.getAttribute(name));
  (element.content?.childNodes ?? element.childNodes).forEach(collect);
};
const begin = () => {
  if (!document.getElementById("build") || document.documentElement.style.visibility) return;
  waiting.disconnect();
  collect(document.documentElement);
  const changed = ({ type, target, addedNodes }) => (type === "childList" ? [...addedNodes] : target);
  new MutationObserver((changes) => changes.flatMap(changed).forEach(collect))
    .observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
};
const waiting = new MutationObserver(begin);
waiting.observe(document, { subtree: true, attributeFilter: ["style"] });
"""
# The game's name, addresses, and what is typed or stored are the same in every language.
THE_SAME_EVERYWHERE = re.compile(r"Red7 record 1|Red7?|\w+://\S+|\b[ROYGBIV][1-7]\b")


@pytest.fixture(scope="module")
def sources():
    return dataclasses.replace(Sources.find(), catalogues={PSEUDO: pseudo_catalogue()})


@pytest.fixture(scope="module")
def config():
    with tour.settings() as settings:
        yield settings


@pytest.fixture(scope="module")
def site_files(sources, config):
    return hosted_site(sources, config)


def plain_english(page):
    words = page.evaluate("[...words]")
    assert len(words) > 100, "the page has been shown, and its words collected"
    return {
        text
        for text in words
        if re.search("[A-Za-z]{2}", THE_SAME_EVERYWHERE.sub("", text.partition(": ")[2]))
    }


@pytest.mark.parametrize("leg", tour.LEGS)
def test_no_screen_has_plain_english(page, leg, config, faults):
    faults.relays = set(config.relays)
    page.add_init_script(f"localStorage['red7.language'] = '{PSEUDO}';{COLLECT_WORDS}")
    for _stop in leg(page):
        pass
    assert sorted(plain_english(page)) == []


def test_the_browsers_language_is_there_before_python_and_in_a_loading_error(new_page, site):
    cut = threading.Event()

    def hold_then_cut(name, answer):
        return (*answer[:2], b"") if name.endswith(".wasm") and cut.wait(120) else answer

    site.tamper = hold_then_cut
    page = new_page(locale="el-GR")
    page.add_init_script(COLLECT_WORDS)
    page.goto("./")
    expect(page.locator("#play")).to_be_visible()
    assert page.get_attribute("html", "lang") == PSEUDO
    cut.set()
    wait_for_phase(page, "error")
    assert {text for text in plain_english(page) if "pyodide.asm.wasm" not in text} == set()


def test_settings_changes_the_language_offline_and_keeps_the_game(page, site, faults):
    faults.allow("ERR_CONNECTION_REFUSED|fetching the script")
    page.goto("?seed=7&bot=easy&pace=instant&lang=en")
    take_turn(page)
    wait_for_phase(page, "your-turn")
    position = saved_game(page).position()
    wait_until_offline_ready(page)
    site.stop()

    tour.from_menu(page, "[data-dialog=settings]")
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
    hand = page.locator("#hand [data-card]").evaluate_all("cards => cards.map((card) => card.dataset.card)")

    tour.from_menu(page, "[data-dialog=settings]")
    page.click("#languages [lang=en]")
    page.wait_for_selector("html[lang=en] [data-phase=your-turn]")
    assert (
        page.locator("#hand [data-card]").evaluate_all("cards => cards.map((card) => card.dataset.card)")
        == hand
    )
