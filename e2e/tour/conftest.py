"""The tour: every screen and dialog, once, in the pseudo-language.

A leg is a test that walks through one area, and calls `stop(page, "id")` at each new sight.
"""

import dataclasses

import pytest

from e2e.conftest import PATIENCE_MS, Faults
from e2e.host import Host
from e2e.playing import wait_for_phase
from e2e.relays import RelayProcess
from e2e.tour.checks import COLLECT_WORDS, LOCALE, faults_on_show
from red7core.site import Config, Sources, hosted_site
from tools.languages import PSEUDO, pseudo_catalogue


@pytest.fixture(scope="session")
def sources():
    return dataclasses.replace(Sources.find(), catalogues={PSEUDO: pseudo_catalogue()})


@pytest.fixture(scope="session")
def site_relay():
    """The site's one relay, which runs only for a leg that asks for `relay`."""
    return RelayProcess()


@pytest.fixture
def relay(site_relay):
    with site_relay:
        yield site_relay


@pytest.fixture(scope="session")
def site_files(sources, site_relay):
    return hosted_site(sources, Config(relays=(site_relay.url,)))


@pytest.fixture(scope="session")
def started_pages(browser, site_files, site_relay):
    """Here `visit` always gives the same page, which speaks the pseudo-language."""
    with (
        Host(site_files) as host,
        browser.new_context(base_url=host.url, locale=LOCALE, service_workers="block") as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(COLLECT_WORDS)
        faults = Faults()
        faults.relays.add(site_relay.url)
        faults.watch(context, host.url)
        page = context.new_page()
        page.goto("./")
        wait_for_phase(page, "menu")
        yield lambda _touch: (page, faults)


@pytest.fixture
def stop():
    """`stop(page, "table", "a hint")` waits for the element of that id, and checks all that is on show."""
    found = []

    def check(page, element, state=""):
        page.wait_for_selector(f"#{element}")
        found.extend(f"{element} ({state}): {fault}" for fault in faults_on_show(page))

    yield check
    if found:
        pytest.fail("\n".join(found), pytrace=False)
