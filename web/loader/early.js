// The home screen's buttons, until Python is there to answer them.
"use strict";

const early = {
  /** The button that was pressed last. Python knows it by its `aria-busy`. */
  pressed: null,
  /** Whether a newcomer has asked to read the three pictures to their end. */
  reading: false,
  listening: new AbortController(),

  listen() {
    document.addEventListener("click", (event) => this.onClick(event), { signal: this.listening.signal });
  },

  onClick(event) {
    updates.welcome = false;
    if (event.target.id === "primer-hold") return this.holdPrimer();
    const button = event.target.closest("button[data-early], button[data-dialog]");
    if (!button) return;
    event.preventDefault();
    if (button.dataset.dialog) return byId(button.dataset.dialog).showModal();
    if (link) return; // A link leads to another screen, which this press was not meant for.
    this.remember(button);
    const isNewcomer = (document.documentElement.dataset.call ?? "welcome") === "welcome";
    if (button.id === "play" && isNewcomer) byId("primer").showModal();
  },

  remember(button) {
    this.pressed?.removeAttribute("aria-busy");
    this.pressed = button;
    this.pressed?.setAttribute("aria-busy", "true");
  },

  holdPrimer() {
    this.reading = true;
    byId("primer-status").hidden = byId("primer-hold").hidden = true;
    byId("primer-start").hidden = false;
    byId("primer-start").focus();
  },

  /** Runs `start`, which gives the page to Python, and then presses the remembered button again. */
  async handOver(start) {
    const primer = byId("primer");
    if (this.reading && primer.open) await new Promise((resolve) => primer.addEventListener("close", resolve));
    primer.remove();
    this.listening.abort();
    start();
    const button = this.pressed;
    this.remember(null);
    button?.click();
  },
};
