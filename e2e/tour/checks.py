"""What is checked at each stop: WCAG 2.2 AA in both themes, overflow, and text that was not translated."""

import re

from axe_playwright_python.sync_playwright import Axe

LOCALE = "el-GR"
"""This locale gets the pseudo-language. It has no plain letters, so any that show were missed."""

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
  window.collecting = true;
};
const waiting = new MutationObserver(begin);
waiting.observe(document, { subtree: true, attributeFilter: ["style"] });
"""
# The game's name, addresses, files, and what is typed or stored are the same in every language.
_THE_SAME_EVERYWHERE = re.compile(r"Red7 record \d|Red7?|\w+://\S+|[\w.]+\.(?:wasm|py)\b|\b[ROYGBIV][1-7]\b")

# Colours are judged at rest, since whatever fades in is faint at first.
_SETTLE = """() => document.getAnimations().forEach((each) => {
  if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
})"""
_RUN_AXE = f"""async (options) => {{
  ({_SETTLE})();
  const {{ violations }} = await axe.run({{ resultTypes: ["violations"], preload: false, ...options }});
  return violations.flatMap(({{ id, nodes }}) => nodes.map(({{ target }}) => `${{id}} at ${{target}}`));
}}"""
_ALL_RULES = {"rules": {"target-size": {"enabled": True}}}
_CONTRAST = {"runOnly": ["color-contrast"]}
_STICKING_OUT = f"""(text) => {{
  document.documentElement.style.fontSize = text;
  ({_SETTLE})();
  const outside = [...document.querySelectorAll("button, input, select, #board .card")]
    .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.outerHTML.slice(0, 80));
  if (document.documentElement.scrollWidth > innerWidth) outside.push("the page");
  document.documentElement.style.fontSize = "";
  return outside;
}}"""


def faults_on_show(page):
    """All that is wrong with the page as it stands. It is left at a desktop's size, in the light theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)  # Once: `Axe.run` would load it again for every stop.

    def sticking_out(width, text):
        page.set_viewport_size({"width": width, "height": 640})
        return [
            f"{each} sticks out at {width} px, text {text}" for each in page.evaluate(_STICKING_OUT, text)
        ]

    page.emulate_media(color_scheme="dark")
    found = sticking_out(320, "100%")
    found += [f"{each}, on a dark phone" for each in page.evaluate(_RUN_AXE, _ALL_RULES)]
    page.emulate_media(color_scheme="light")
    found += sticking_out(640, "200%") + sticking_out(1280, "200%")
    found += [f"{each}, on a light desktop" for each in page.evaluate(_RUN_AXE, _CONTRAST)]
    return found + [f"not translated: {text}" for text in _plain_english(page)]


def _plain_english(page):
    """What the page has said in plain letters since the last stop."""
    assert page.evaluate("window.collecting")
    words = page.evaluate("() => { const all = [...words]; words.clear(); return all; }")
    return [
        text
        for text in words
        if re.search("[A-Za-z]{2}", _THE_SAME_EVERYWHERE.sub("", text.partition(": ")[2]))
    ]
