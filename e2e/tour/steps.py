"""Ways to get about that need no word of the page's language."""


def go(page, route):
    """Follow a route as a button that leads there would."""
    page.evaluate(
        """(arg) => {
            const button = document.body.appendChild(document.createElement("button"));
            Object.assign(button.dataset, { do: "go", arg });
            button.click();
            button.remove();
        }""",
        route,
    )


def from_menu(page, item):
    """Press the menu's item with a selector, after closing any dialog."""
    close(page)
    page.click("#open-menu")
    page.click(f"#menu {item}")


def close(page):
    if page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
        page.wait_for_selector("dialog[open]", state="detached")
