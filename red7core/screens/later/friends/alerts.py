"""Getting a player's attention: the tab's title, a badge, a notification, and a screen that stays awake."""

from ....display.friends import YOUR_TURN
from ....display.lobby import tab_badge, table_name
from ....message import _
from ....online.table import OnlineTable
from ....storage.kinds import NOTIFICATIONS
from ....storage.tickets import Notifications
from ...app import App
from ...tasks import Task
from .browser import OnlineBrowser


class Alerts:
    """Tells the player of their turns. A notification comes only if they have asked for it."""

    def __init__(self, app: App, browser: OnlineBrowser) -> None:
        self._app, self._browser = app, browser
        self._due: list[OnlineTable] = []
        self._awake = False
        self._asking = Task(app, lasting=True)

    @property
    def notifying(self) -> bool:
        """Whether the player wants notifications, and the browser still allows them."""
        return NOTIFICATIONS.load(self._app.store).wanted and self._browser.may_notify()

    def offers(self) -> set[str]:
        """The menu's item that turns them on or off."""
        if not self._browser.can_notify():
            return set()
        return {"stop-notifying" if self.notifying else "notify"}

    def follow(self, due: list[OnlineTable]) -> None:
        """Take note of the tables at which it is now the player's turn."""
        news, self._due = [table for table in due if table not in self._due], due
        self._app.badge = tab_badge(due)
        self._browser.show_badge(len(due))
        if news and self._browser.is_hidden() and self.notifying:
            self._browser.notify(f"{YOUR_TURN} · {self._app.site.name}", str(table_name(news[0])))

    def keep_awake(self, *, on: bool) -> None:
        """Keep the screen on, while the page can be seen."""
        on = on and not self._browser.is_hidden()
        if on != self._awake:
            self._awake = on
            self._browser.keep_awake(on=on)

    def switch_notifications(self) -> None:
        """Turn them off, or ask the browser for them."""
        app = self._app

        async def report() -> None:
            if await asking:
                NOTIFICATIONS.save(app.store, Notifications(wanted=True))
                app.notices.toast(_("You will be told of your turn while Red7 stays open in the background."))
            else:
                app.notices.warn(
                    _("The browser blocks this site's notifications. Its settings can allow them.")
                )

        app.on_close()
        if self.notifying:
            NOTIFICATIONS.save(app.store, Notifications(wanted=False))
        elif self._browser.can_notify():
            asking = self._browser.ask_to_notify()
            self._asking.start(report)
