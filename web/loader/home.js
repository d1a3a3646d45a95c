// Shows the home screen as the last visit left it, so that nothing moves when Python arrives.
// red7core/display/home.py writes the note. Without one, the markup greets a first visit.
{
  const note = ifAllowed(() => JSON.parse(localStorage.getItem("red7.home")));
  if (note?.version === 1) {
    ifAllowed(() => {
      const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
      const shown = { ...note.shown, next: note.ahead?.[today] ?? note.shown.next ?? "challenge" };
      for (const [name, value] of Object.entries(shown)) document.documentElement.setAttribute(`data-${name}`, value);
    });
    document.addEventListener("DOMContentLoaded", () => {
      byId("rating").textContent = note.rating?.toLocaleString(language.locale) ?? "";
      if (note.shown?.face) byId("climber").firstChild.setAttribute("href", `#face-${note.shown.face}`);
    });
  } else if (ifAllowed(() => localStorage.getItem("red7.game"))) {
    // The first release left no note.
    Object.assign(document.documentElement.dataset, { call: "next", offer: "no", next: "challenge" });
  }
}
