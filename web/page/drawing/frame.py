"""What surrounds every screen: the bar, the banners, and the dialogs that work anywhere."""

from red7core.message import Text
from red7core.screens.app import App

from .dom import Node, by_id, does, find, marked, tag
from .faces import drawn_face
from .transfer import draw_import


def draw_frame(app: App) -> None:
    """Bring all of it up to date."""
    preferences = app.preferences
    theme = None if preferences.settings.theme == "auto" else preferences.settings.theme
    find("html").set(data_theme=theme, data_pace=preferences.pace)
    find("html").set(data_back=preferences.look.back, data_cloth=preferences.look.cloth)
    find("body").set(data_screen=app.screen.section, data_phase=app.phase)
    find("title").fill(app.title)
    by_id("mute").set(aria_pressed=not preferences.settings.sound)
    _draw_notices(app)
    _draw_dialogs(app)
    draw_import(app)
    if not app.crash:
        by_id("place").fill(app.screen.place)
        tools = app.screen.tools()
        for name, tool in marked("data-tool"):
            # One that cannot be pressed keeps its place, and the focus.
            tool.set(hidden=name not in tools, aria_disabled=not tools.get(name))


def _draw_notices(app: App) -> None:
    notices = app.notices
    by_id("unsaved").show(not app.store.saving)
    by_id("notice").show(notices.banners)
    for notice in notices.banners[-1:]:
        by_id("notice-text").fill(notice.text)
        by_id("notice-button").set(hidden=not notice.action, **does(notice.action) if notice.action else {})
        by_id("notice-button").fill(notice.label)
    by_id("toast").fill(notices.toasted)
    if by_id("announcer").changes("lines", tuple(notices.announcements)):
        by_id("announcer").fill(*(tag("p", line.text, key=line.number) for line in notices.announcements))


def _draw_dialogs(app: App) -> None:
    """A closed dialog is emptied, since its words may tell of a hand."""
    if by_id("question").changes("asked", app.question):
        for name, text in zip(("title", "text", "yes", "no"), app.question or ("",) * 4, strict=True):
            by_id(f"question-{name}").fill(text)
    by_id("export-text").fill(app.sharing.record)
    by_id("export-status").fill(app.sharing.status)
    by_id("link-text").fill(app.sharing.uncopied if app.dialog == "link" else "")
    by_id("crash-detail").fill(app.crash)
    by_id("settings-form").show_fields(app.preferences.fields)
    if app.dialog == "profile":
        chosen = app.profile.fields["face"]
        by_id("profile-faces").fill(*(_face_choice(*each, chosen) for each in app.profile.faces.items()))
        by_id("profile-form").show_fields(app.profile.fields)
    if app.dialog == "menu":
        offers = app.offers()
        for name, item in marked("data-offer"):
            item.show(name in offers)


def _face_choice(face: str, name: Text, chosen: str) -> Node:
    choice = tag("input", type="radio", name="face", value=face, aria_label=name)
    return tag("label", choice, drawn_face(face, "happy" if face == chosen else None))
