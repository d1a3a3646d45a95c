// Chooses the player's language, and puts the page's own markup and the loader's messages into it.
// Python gets a catalogue of its own later. red7core/site/phrases.py makes the data that is used here.
"use strict";

class Language {
  static #KEY = "red7.language";
  static #PATIENCE_MS = 8000;

  /** The language's tag, such as "pt-BR". */
  code = Language.#choose();
  #messages = {};
  #catalogue = this.#fetchCatalogue();

  static #choose() {
    const offered = ["en", ...Object.keys(build?.languages ?? {})];
    const family = (tag) => tag.toLowerCase().split(/[-_]/)[0];
    const nearest = (tag) =>
      offered.find((code) => code.toLowerCase() === tag.toLowerCase().replace("_", "-")) ??
      offered.find((code) => family(code) === family(tag));

    const asked = nearest(new URLSearchParams(location.search).get("lang") ?? "");
    if (asked) Language.#remember(asked);
    const remembered = ifAllowed(() => localStorage.getItem(Language.#KEY)) ?? "";
    return asked ?? [remembered, ...navigator.languages].map(nearest).find(Boolean) ?? build?.host.language ?? "en";
  }

  /** The choice stays in the address only if it cannot be stored: there it would overrule a later one. */
  static #remember(code) {
    const address = new URL(location.href);
    try {
      localStorage.setItem(Language.#KEY, code);
      address.searchParams.delete("lang");
    } catch {
      address.searchParams.set("lang", code);
    }
    ifAllowed(() => history.replaceState(history.state, "", address));
  }

  /** The locale for dates and numbers: the browser's own region, if it has one for this language. */
  get locale() {
    const [family] = this.code.split("-");
    const regional = navigator.languages.find((tag) => tag.split("-")[0] === family);
    return ifAllowed(() => Intl.getCanonicalLocales(regional)[0]) ?? this.code;
  }

  /** Open the page again in another language. */
  change(code, fragment) {
    if (fragment) history.replaceState(history.state, "", fragment);
    Language.#remember(code);
    location.reload();
  }

  /** Translate the markup, which must all be there by now, and show it. */
  async translatePage() {
    const catalogue = await this.#catalogue;
    if (catalogue) {
      this.#messages = catalogue.messages;
      Language.#translate(document, catalogue.markup);
    } else {
      this.code = "en";
    }
    document.documentElement.lang = this.code;
    document.documentElement.style.removeProperty("visibility");
    document.querySelector(`#languages [lang="${this.code}"]`)?.setAttribute("aria-current", "true");
  }

  /** A message of the loader's, with its named arguments filled in. */
  say(text, values = {}) {
    return (this.#messages[text] ?? text).replace(/\{(\w+)\}/g, (_placeholder, name) => values[name]);
  }

  async #fetchCatalogue() {
    const entry = build?.languages[this.code];
    if (!entry) return null;
    document.documentElement.lang = this.code;
    document.documentElement.style.visibility = "hidden"; // So that English never flashes past.
    if (entry.markup) return entry; // The single file holds them all.
    try {
      const response = await fetch(home + entry.url, { signal: AbortSignal.timeout(Language.#PATIENCE_MS) });
      return await response.json();
    } catch {
      return null; // English is better than a blank page.
    }
  }

  static #translate(root, markup) {
    for (const element of root.querySelectorAll("[data-t]")) {
      const { attributes = {}, content } = markup[element.dataset.t];
      for (const [name, text] of Object.entries(attributes)) element.setAttribute(name, text);
      if (content) Language.#fill(element, content);
    }
    for (const template of root.querySelectorAll("template")) Language.#translate(template.content, markup);
  }

  /** `content` lists texts, and the element's own children as [index] or [index, their content]. */
  static #fill(element, content) {
    const children = [...element.children];
    const child = ([index, inside]) => (inside ? Language.#fill(children[index], inside) : children[index]);
    element.replaceChildren(...content.map((part) => (typeof part === "string" ? part : child(part))));
    return element;
  }
}

const language = new Language();

/** Babel finds the calls of this name. Each text must be one literal in double quotes. */
const _ = (text, values) => language.say(text, values);
