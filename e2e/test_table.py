"""The table's look: that it fits the screen, what moves and sounds, and what the opponents say."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e.playing import take_turn, wait_for_phase
from e2e.table import (
    CARD_CORNER,
    CROWDED,
    choose_from_menu,
    click_turn,
    control,
    open_position,
    open_saved,
    type_moves,
)
from red7core.setup import Player
from tests.tables import table

SCREENS = [
    (360, 560),
    (640, 280),
    (844, 390),
    (800, 510),
    (768, 1024),
    (1280, 720),
    (1366, 650),
    (1920, 1080),
]

MISFITS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  for (const each of document.querySelectorAll("#board :is(button, [data-card], .haul *), .bar button")) {
    if (!each.checkVisibility({ visibilityProperty: true })) continue;
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const name = each.dataset.card ?? each.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`${name} is outside`);
    if (!each.matches("#hand *, .buttons *, .bar *")) continue;
    if (Math.min(width, height) < (each.dataset.card ? 38 : 44)) found.push(`${name} is small`);
    const atMiddle = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!each.contains(atMiddle)) found.push(`${name} is covered`);
  }
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => each.getBoundingClientRect());
  for (const cover of boxes("#speech, [data-phase=curtain] #prompt")) {
    const information = boxes(".seat, #rule, #strip, #hand [data-card]");
    if (information.some((box) => overlap(box, cover))) found.push("speech or the curtain is in the way");
  }
  for (const { firstChild: text } of document.querySelectorAll("#hand .title")) {
    for (const { 0: word, index } of text.data.matchAll(/\\w+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) found.push(`"${word}" is broken`);
    }
  }
  return found;
}"""
# Holds each animation at its start, so that no test races it.
HOLD_ANIMATIONS = """
window.animations = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  animation.pause();
  animations.push(animation);
  return animation;
};
"""
MOVING = """() => animations.filter((each) => each.playState === "paused")
  .map(({ effect: { target } }) => target.dataset.card ?? (target.id || target.getAttribute("class")))"""
FIGURES_AT = """(time) => {
  for (const each of animations) if (each.playState === "paused") each.currentTime = time;
  return ["#summary-points", "#near .counter"].map((counter) => [...document.querySelector(counter).children]
    .filter((each) => getComputedStyle(each).opacity === "1")
    .map((each) => each.dataset.figure ?? each.textContent).join());
}"""
# As on iOS, sound starts only when it is asked for inside a gesture.
COUNT_SOUNDS = """
window.sounds = 0;
for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) prototype.start = () => sounds++;
OscillatorNode.prototype.stop = () => {};
let state = "suspended";
Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
AudioContext.prototype.resume = () => {
  if (["click", "keydown"].includes(window.event?.type)) state = "running";
};
"""


def misfits(page):
    found = {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(MISFITS)
    return {size: faults for size, faults in found.items() if faults}


def restyles_for(page, change):
    """How often the browser works out styles after a change. Each trial layout of a seat would add one."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    page.evaluate(f"() => {{ {change}; document.body.offsetHeight; }}")
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "RecalcStyleCount")


def test_four_long_palettes_fit_every_screen(visit):
    page = visit(game=CROWDED)
    for step in ([], ["+O5", "+R7"], ["^R2"]):
        click_turn(page, step)
        assert misfits(page) == {}, step
    assert page.locator("#hand .card").first.bounding_box()["height"] > 180  # A large screen is filled.
    assert restyles_for(page, "document.querySelector('#prompt-text').firstChild.data += '!'") <= 2


def test_four_people_with_long_names_fit_and_the_curtain_leaves_the_rule_in_view(visit):
    people = tuple(Player(letter * 46) for letter in "WMXO")
    page = visit(game=replace(CROWDED, setup=replace(CROWDED.setup, players=people)))
    assert misfits(page) == {}
    control(page, "reveal").click()
    assert misfits(page) == {}


@pytest.mark.parametrize("palette", ["V6", "V6 V7 V4 V3 V2"], ids=["plain", "big"])
def test_a_rounds_summary_fits_every_screen(visit, palette):
    page = visit(game=table("V5 Y1 R2 | G1 | B1 | I1", f"{palette} | O7 | R1 | O1"))
    type_moves(page, "+v5 >y1 end")
    wait_for_phase(page, "round-over")
    assert page.is_visible("#summary-standings") == (palette != "V6")
    page.focus("#next-round")  # The move box, while it has focus, lies over the bar.
    assert misfits(page) == {}


def test_motion_tells_what_happened_and_a_tap_skips_it_unless_motion_is_reduced(page):
    page.add_init_script(HOLD_ANIMATIONS)
    open_saved(page, table("V5 Y1 R2 | G1", "V6 | O7", scores=[11, 0]), "./")
    wait_for_phase(page, "your-turn")
    assert {"V5", "V6", "O7"} <= set(page.evaluate(MOVING))
    page.mouse.click(5, 300)
    assert set(page.evaluate(MOVING)) <= {"speech"}

    type_moves(page, "+v5 >y1")
    assert {"V5", "Y1", "wash", "crown"} <= set(page.evaluate(MOVING))
    type_moves(page, "end")
    expect(page.locator("#summary")).to_be_visible()
    assert page.evaluate(MOVING).count("card counts violet") == 2
    figures = [page.evaluate(FIGURES_AT, time) for time in (100, 800, 1500)]
    assert figures == [["", "11"], ["+6", "17"], ["+11", "22"]]

    keyframes = page.evaluate("animations.flatMap((each) => each.effect.getKeyframes())")
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert {name for frame in keyframes for name in frame} - timing == {"transform", "opacity"}

    page.emulate_media(reduced_motion="reduce")
    page.evaluate("animations.splice(0).forEach((each) => each.cancel())")
    page.click("#next-round")
    take_turn(page)
    keyframes = page.evaluate("animations.flatMap((each) => each.effect.getKeyframes())")
    assert all(frame.get("opacity") == "1" and "transform" not in frame for frame in keyframes)


def test_sound_waits_for_a_gesture_and_can_be_muted_as_can_the_talk(page):
    page.add_init_script(COUNT_SOUNDS)
    open_position(page, "R7 O7 B2 | V2", "V1 | Y6")
    expect(page.locator("#speech q")).to_be_visible()
    page.click("[data-card=R7]", position=CARD_CORNER)
    assert page.evaluate("sounds") == 0  # The deal was before any gesture, and is not made up for.
    control(page, "play").click()
    assert page.evaluate("sounds") == 1

    page.click("#mute")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    choose_from_menu(page, "Settings")
    page.uncheck("[name=talk]")
    page.keyboard.press("Escape")
    control(page, "end").click()
    wait_for_phase(page, "round-over")
    expect(page.locator("#rivals [data-mood]")).to_have_attribute("data-mood", "sad")
    expect(page.locator("#summary-reason")).to_be_empty()
    assert page.evaluate("sounds") == 1
