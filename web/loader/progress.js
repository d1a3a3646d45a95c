// Shows how far the start has got, and what to do when it fails.
"use strict";

/** A failure whose message already tells the player what is wrong and what to do. */
class Explained extends Error {}

class Progress {
  static #DOWNLOAD_SHARE = 0.8;
  static #STEPS = 40; // Repainting for every chunk would take time from starting Python.
  static #SILENCE_MS = 30_000;

  #expected = 0;
  #received = 0;
  #watchdog;
  #over = false;

  expect(bytes) {
    this.#expected += bytes;
  }

  receive(bytes) {
    this.#received += bytes;
    const status = this.#received < this.#expected ? _("Loading the game…") : _("Shuffling the cards…");
    this.show(Progress.#DOWNLOAD_SHARE * Math.min(this.#received / this.#expected, 1), status);
  }

  show(fraction, status) {
    if (this.#over) return;
    const bar = byId("boot-progress");
    const value = Math.ceil(fraction * Progress.#STEPS) / Progress.#STEPS;
    if (bar.position !== value) Object.assign(bar, { max: 1, value });
    if (byId("boot-status").textContent !== status) byId("boot-status").textContent = status;
    this.#showProblem(null); // A stalled download may pick up again.
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#showProblem(this.#whySilent()), Progress.#SILENCE_MS);
  }

  /** The page is Python's from here on. */
  finish() {
    this.#showProblem(null);
    this.#stop();
    byId("boot").hidden = true;
  }

  fail(error) {
    this.#stop();
    if (error instanceof Explained) return this.#showProblem(error.message);
    console.error(error);
    const cause = String(error?.message ?? error).trim().split("\n").pop(); // The last line of a traceback.
    this.#showProblem(_("The game could not start ({cause}). Try again, or use an up-to-date browser.", { cause }));
  }

  #stop() {
    this.#over = true;
    clearTimeout(this.#watchdog);
  }

  #whySilent() {
    return this.#received < this.#expected
      ? _("The download has stalled. Check your connection, then try again.")
      : _("The game is taking too long to start. Close some other tabs to free memory, then try again.");
  }

  #showProblem(message) {
    if (!message && byId("boot-error").hidden) return;
    if (message) byId("primer")?.close(); // It would cover the message.
    document.body.dataset.phase = message ? "error" : "loading";
    byId("boot-error-text").textContent = message;
    byId("boot-error").hidden = !message;
    byId("boot")?.toggleAttribute("hidden", Boolean(message)); // A page that is not built has none.
  }
}

const progress = new Progress();
