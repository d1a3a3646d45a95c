"""The host's settings file, and what becomes of it in the site."""

import html
import json
import re
from pathlib import Path

import pytest

from red7core import Red7Error
from red7core.cli import main
from red7core.site import hosted_site, read_config, single_file
from red7core.site.config import MenuLink

PNG = b"\x89PNG and so on"
CLUB = """\
name = "Café </title><script> & Co"
address = "https://club.example/red7"
picture = "club.png"
relays = ["ws://127.0.0.1:7777", "wss://relay.example/nostr"]

[links]
'Legal "notice" <b>' = "https://club.example/legal?a=1&b=2"
"""


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "club.png").write_bytes(PNG)

    def write(text, encoding="utf-8"):
        (tmp_path / "red7.toml").write_bytes(text.encode(encoding))
        return tmp_path / "red7.toml"

    return write


def test_the_examples_in_the_repositorys_own_file_are_valid(settings):
    text = (Path(__file__).parents[2] / "red7.toml").read_text("utf-8")
    examples = re.findall(r'^# ((?:\w+ = |\[links]|".+" = ).*)', text, flags=re.MULTILINE)
    read_config(settings("\n".join(examples)))


def test_a_file_from_notepad_reads_the_same(settings):
    config = read_config(settings(CLUB))
    assert config.address == "https://club.example/red7/"
    assert config.links == (MenuLink('Legal "notice" <b>', "https://club.example/legal?a=1&b=2"),)
    assert read_config(settings(CLUB.replace("\n", "\r\n"), "utf-8-sig")) == config


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('relay = ["wss://a.example"]', "no setting 'relay'. Did you mean relays?"),
        ("colour = 1", "The settings are name, language"),
        ('language = "German"', r"language: there is no 'German'\. Choose from en, de"),
        ("name = 7", "name: 7 must be text in quotes"),
        ('name = ""', "name: '' must be one line"),
        ("name = “Club”", r"line 1.*straight quotes"),
        ('address = "club.example"', "address: 'club.example' is not an address"),
        ('relays = "wss://a.example"', "relays: it must be a list"),
        ('relays = ["https://a.example"]', "is not an address such as wss://"),
        ('relays = ["wss://a.example; script-src *"]', "is not an address"),
        ('relays = ["wss://a.example:99999"]', "is not an address"),
        ('[links]\nHome = "javascript:alert(1)"', "links: .* is not an address"),
        ('[links]\nHome = "./"\nlanguage = "de"', "language is a setting, so its line must stand above"),
        ('picture = "red7.toml"', "picture: .* is not a PNG or JPEG"),
        ('picture = "lost.png"', "picture: Cannot read .*lost.png"),
        pytest.param("#" * 200_000, r"toml is larger than 100 kB\.$", id="large"),
        ('"Impressum" = "https://a.example"', r"'Impressum' looks like a link.*\[links]"),
        ('name = "A"\nname = "B"\n', r"line 2.*is there twice"),
        ("[links]\n[links]", r"line 2.*is there twice"),
        (r'picture = "C:\Users\me\club.png"', "line 1.*backslash"),
        (r'picture = "pictures\club.png"', "line 1.*backslash"),
        (r'picture = "pictures\new.png"', "picture: .*backslash"),
        ('[links]\nLegal notice = "https://a.example"', 'line 2.*"Legal notice" = '),
        ('[links]\nclub.example = "https://a.example"', "text of a link.*in quotes"),
        ('relays = ["wss://a.example" "wss://b.example"]', "comma"),
        ('address = "https://a.example"\nrelays = ["ws://b.example"]', "https site.*wss://"),
    ],
)
def test_a_fault_is_named(settings, text, complaint):
    with pytest.raises(Red7Error, match=complaint):
        read_config(settings(text))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named(settings, encoding):
    with pytest.raises(Red7Error, match="is not UTF-8"):
        read_config(settings(CLUB, encoding))


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("https://club.example", "https://club.example/"),
        ("https://club.example/red7/index.html", "https://club.example/red7/"),
        ("https://club.example/red7.html", "https://club.example/red7.html"),
        ("https://club.example/RED7.HTM", "https://club.example/RED7.HTM"),
        ("https://club.example/red7/?lang=de#top", "https://club.example/red7/"),
    ],
)
def test_an_address_is_a_folder_or_a_page(settings, written, address):
    assert read_config(settings(f'address = "{written}"')).address == address


@pytest.mark.parametrize(
    ("written", "code"), [("de-DE", "de"), ("en_GB", "en"), ("pt", "pt-BR"), ("PT_br", "pt-BR")]
)
def test_a_language_may_be_written_with_any_region(settings, written, code):
    assert read_config(settings(f'language = "{written}"')).language == code


def test_the_manuals_example_builds_as_it_stands(settings, capsys):
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
    config = read_config(settings(re.search("```toml\n(.*?)```", manual, re.DOTALL)[1]))
    assert "Red7 im Spieleclub" in hosted_site(config=config)["index.html"].decode()
    assert "Chats can show the picture only if" in capsys.readouterr().err


def test_the_single_file_finds_the_hosts_links_and_picture_from_its_address(settings):
    text = 'address = "https://club.example/games/red7.html"\npicture = "club.png"\n[links]\nLegal = "/legal"'
    page = single_file(config=read_config(settings(text))).decode()
    assert '<a href="https://club.example/legal"' in page
    assert 'property="og:image" content="https://club.example/games/preview.png"' in page


def test_the_site_carries_the_settings_as_text(settings, tmp_path):
    assert main(["build", str(tmp_path / "site"), "--config", str(settings(CLUB))]) == 0
    page, name = (tmp_path / "site/index.html").read_text("utf-8"), "Café </title><script> & Co"
    assert name not in page
    assert f"<title>{html.escape(name)}</title>" in page
    assert json.loads(re.search(r'id="build"[^>]*>(.*?)</script>', page)[1])["host"]["name"] == name
    assert json.loads((tmp_path / "site/manifest.webmanifest").read_bytes())["name"] == name
    assert (
        re.search("connect-src ([^;]*)", page)[1]
        == "'self' blob: ws://127.0.0.1:7777 wss://relay.example/nostr"
    )
    assert 'property="og:image" content="https://club.example/red7/preview.png"' in page
    assert (tmp_path / "site/preview.png").read_bytes() == PNG
    assert 'legal?a=1&amp;b=2" rel="noopener">Legal &quot;notice&quot; &lt;b&gt;</a>' in page
