"""A build never harms a file that it did not write."""

import json

import pytest

from red7core import Red7Error
from red7core.site import output
from red7core.site.files import fingerprint, read_folder

FIRST = {"index.html": b"one", "assets/aa/page": b"a", "assets/cc/runtime": b"c"}
SECOND = {"index.html": b"two", "assets/bb/page": b"b", "assets/cc/runtime": b"c"}


def test_a_rebuild_removes_only_its_own_stale_files(tmp_path):
    output.write_site(tmp_path, FIRST)
    theirs = {"CNAME": b"red7.example", "assets/photo.jpg": b"jpeg"}
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    output.write_site(tmp_path, SECOND)
    assert read_folder(tmp_path) == SECOND | theirs
    assert not (tmp_path / "assets/aa").exists()


def test_another_sites_page_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my blog")
    with pytest.raises(Red7Error, match=r"index\.html is in the way"):
        output.write_site(tmp_path, FIRST)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"my blog"]


def test_edited_files_are_neither_replaced_nor_removed(tmp_path):
    output.write_site(tmp_path, FIRST)
    (tmp_path / "assets/aa/page").write_bytes(b"edited")
    output.write_site(tmp_path, SECOND)
    assert (tmp_path / "assets/aa/page").read_bytes() == b"edited"
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(Red7Error, match="edited since"):
        output.write_site(tmp_path, FIRST)


def test_a_site_that_git_gave_windows_line_endings_is_still_ours(tmp_path):
    output.write_site(tmp_path, {"index.html": b"one\n"})
    (tmp_path / "index.html").write_bytes(b"one\r\n")
    output.write_site(tmp_path, SECOND)
    assert read_folder(tmp_path) == SECOND


def test_an_interrupted_build_is_finished_by_the_next(tmp_path, monkeypatch):
    output.write_site(tmp_path, FIRST)
    write_whole = output.write_whole

    def fill_the_disk(path, data):
        if path.name == "index.html":
            raise OSError(28, "No space left on device")
        write_whole(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(output, "write_whole", fill_the_disk)
        with pytest.raises(Red7Error, match="No space left"):
            output.write_site(tmp_path, SECOND)
    assert FIRST.items() <= read_folder(tmp_path).items()
    output.write_site(tmp_path, {"index.html": b"three"})
    assert read_folder(tmp_path) == {"index.html": b"three"}


def test_a_version_1_ledger_is_read_but_never_followed_out_of_its_folder(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    for path in (site / "stale", tmp_path / "outside"):
        path.write_bytes(b"x")
    ledger = {"version": 1, "files": [["stale", fingerprint(b"x")], ["../outside", fingerprint(b"x")]]}
    (site / ".red7-build.json").write_text(json.dumps(ledger))
    output.write_site(site, FIRST)
    assert read_folder(site) == FIRST
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize("ledger", ["", "[]", '{"version": 2, "files": []}', '{"version": 1, "files": [3]}'])
def test_an_unreadable_ledger_stops_the_build(tmp_path, ledger):
    (tmp_path / output.LEDGER).write_text(ledger)
    with pytest.raises(Red7Error, match="is in the way"):
        output.write_site(tmp_path, FIRST)


def test_a_file_where_the_folder_should_be(tmp_path):
    (tmp_path / "site").write_text("notes")
    with pytest.raises(Red7Error, match="Cannot write the site"):
        output.write_site(tmp_path / "site", FIRST)


def test_the_single_file_does_not_replace_another_document(tmp_path):
    (tmp_path / "notes.html").write_text("notes")
    with pytest.raises(Red7Error, match="is in the way"):
        output.write_page(tmp_path / "notes.html", b"game")
    assert (tmp_path / "notes.html").read_text() == "notes"
