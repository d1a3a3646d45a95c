"""No screen or dialog is left out of the tour."""

import re
from pathlib import Path

from red7core.site import Sources


def test_every_screen_and_dialog_has_a_stop():
    markup = b"".join(data for name, data in Sources.find().web.items() if name.endswith(".html")).decode()
    sights = re.findall(r'<(?:dialog|section(?=[^>]* data-section)) id="([\w-]+)"', markup)
    legs = "".join(leg.read_text("utf-8") for leg in Path(__file__).parent.glob("test_*.py"))
    assert "start" in sights
    assert set(sights) - set(re.findall(r'stop\(\w+, "([\w-]+)"', legs)) == set()
