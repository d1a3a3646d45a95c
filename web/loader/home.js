// Shows the home screen as the last visit left it, so that nothing moves when Python arrives.
// red7core/display/home.py writes the note. Without one, the markup greets a first visit.
{
  const note = ifAllowed(() => JSON.parse(localStorage.getItem("red7.home")));
  if (note?.version === 1) {
    ifAllowed(() => Object.assign(document.documentElement.dataset, note.shown));
    document.addEventListener("DOMContentLoaded", () => {
      byId("rating").textContent = note.rating?.toLocaleString(language.locale) ?? "";
    });
  } else if (ifAllowed(() => localStorage.getItem("red7.game"))) {
    Object.assign(document.documentElement.dataset, { call: "next", offer: "no" }); // A release that left no note.
  }
}
