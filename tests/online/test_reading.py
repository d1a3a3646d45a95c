"""Whatever arrives, from a relay, another device, a link or the storage, nothing breaks."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import red7core as r7
from bench.online.world import Disk, SimulatedBrowser, World
from red7core.online.facts import Fact, Reaction, read_page, write_page
from red7core.online.status import Wait
from red7core.storage.tickets import read_link
from tests.online.friends import FriendsAtTable

SAMPLES = Path(__file__).parents[1] / "samples"
PAGE = (SAMPLES / "online-page-2.txt").read_text("utf-8").removesuffix("\n")
FIELDS = sorted({field for line in PAGE.split("\n")[1:] for field in line.split("\t")})
CODE, KEY = "0123456789" * 4, "ab" * 32
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@st.composite
def spoilt(draw, texts):
    text = draw(st.sampled_from(texts))
    start = draw(st.integers(0, len(text)))
    return (
        text[:start]
        + draw(st.text(max_size=3) | st.sampled_from(FIELDS))
        + text[start + draw(st.integers(0, 4)) :]
    )


def test_every_kind_of_fact_still_reads_and_writes():
    facts = read_page(PAGE)
    assert {type(fact) for fact in facts} == set(Fact.__args__)
    assert write_page(facts) == PAGE


@pytest.mark.parametrize("name", ["online-page-1.txt", "online-page-1-withdrawn.txt"])
def test_a_page_in_version_1_loses_no_line(name):
    old = (SAMPLES / name).read_text("utf-8").removesuffix("\n")
    lines = [line.removeprefix("old\t") for line in write_page(read_page(old)).split("\n")]
    assert set(old.split("\n")[1:]) <= set(lines)


@seeded
@given(spoilt([f"red7 2\n{line}" for line in PAGE.split("\n")[1:]]) | st.text())
def test_a_page_is_refused_or_means_exactly_what_it_says(text):
    with suppress(r7.Red7Error):
        assert write_page(read_page(text)) == text or text.startswith("red7 1")


@settings(seeded, max_examples=15)
@given(st.data())
def test_no_well_formed_fact_from_any_player_crashes_a_device(data):
    friends = FriendsAtTable("person remote remote", "actions")
    moves = st.lists(
        st.sampled_from(["+R7", "+Y3", "+I5", "+V1", ">O5", "^G1", "draw", "end"]), min_size=1, max_size=3
    )
    first_shuffle = friends.to_turn_of(0).tree.now.layout.shuffles[0]
    for number in range(4):
        at = friends.tables[0].tree.now.mark
        pile = data.draw(st.sampled_from(friends.tables[0].tree.decks.piles(first_shuffle))).name
        lines = st.one_of(
            st.sampled_from(
                [line for line in PAGE.split("\n")[1:] if line != "left" and "began" not in line]
            ),
            moves.map(lambda moves, at=at: f"played\t{at}\t{' '.join(moves)}"),
        )
        page = "\n".join(["red7 2", *data.draw(st.lists(lines, max_size=4))])
        page = page.replace("0123456789abcdef", at).replace("fedcba9876543210", pile)
        friends.send_page(data.draw(st.sampled_from(friends.tables)).ticket.private_key, page, number)
        friends.step()
        for table in friends.tables:
            assert table.view().hand <= frozenset(map(r7.Card, range(49)))
            assert table.trouble is None or table.trouble.seat in range(3)


@pytest.fixture(scope="module")
def listening():
    friends = FriendsAtTable()
    friends.browsers[0].close()
    server = next(iter(friends.world.servers.values()))
    return friends.tables[1], friends.browsers[1].device.network.relays[0], next(iter(server.events.values()))


@seeded
@given(st.data())
def test_no_frame_from_a_relay_changes_a_table(listening, data):
    table, relay, event = listening
    topic, before = table.ticket.topic, list(table.ledger.entries)
    odd_event = st.builds(lambda key, value: event | {key: value}, st.sampled_from(sorted(event)), JSON)
    parts = st.lists(JSON | st.just(topic) | odd_event, max_size=3)
    frames = st.one_of(
        spoilt([json.dumps(["EVENT", topic, event])]),
        odd_event.map(lambda odd: json.dumps(["EVENT", topic, odd])),
        st.builds(
            lambda word, rest: json.dumps([word, *rest]), st.sampled_from(["EVENT", "OK", "CLOSED"]), parts
        ),
        st.sampled_from(["[" * 100_000, "9" * 5000, ""]),
    )
    relay.heard(data.draw(frames))
    assert table.ledger.entries == before


@pytest.mark.parametrize("ending", ["", ".", ")", "%20", "?fbclid=1", "\n"])
def test_a_link_survives_what_chats_add(ending):
    assert read_link(f"#table={CODE.upper()}{ending}") == (CODE, None)
    assert read_link(f"#seat={CODE}{KEY}{ending}") == (CODE, KEY)


@pytest.mark.parametrize("fragment", [f"#table={CODE[:-1]}", f"#table={CODE}0", f"#seat={CODE}", "#table="])
def test_a_link_that_was_cut_says_so(fragment):
    with pytest.raises(r7.Red7Error, match="cut short"):
        read_link(fragment)


def stored_sample():
    disk = Disk()
    disk.items = json.loads((SAMPLES / "online-storage-1.json").read_text("utf-8"))
    return disk


def test_a_table_stored_in_version_1_opens_with_no_relay():
    (table,) = SimulatedBrowser(World(relays=0), stored_sample()).device.by_topic.values()
    view = table.view()
    assert (table.waiting, view.names, view.round, view.scores) == (Wait.CARD, ("Ann", "Ben"), 2, (10, 0))
    assert view.hand == set(map(r7.Card.parse, ["B1", "Y2", "I3", "V4", "R4", "B7", "O7"]))
    assert table.reactions(0) == [(0, Reaction.HELLO)]


def test_a_damaged_entry_is_set_aside_and_a_newer_one_left_alone():
    for key, text in stored_sample().items.items():
        damaged, newer = stored_sample(), stored_sample()
        damaged.items[key], newer.items[key] = text[:-9], text.replace(": 1,", ": 2,", 1)
        for disk in (damaged, newer):
            SimulatedBrowser(World(relays=0), disk)
        assert [text for name, text in damaged.items.items() if name.startswith("red7.aside.")] == [text[:-9]]
        assert newer.items[key].startswith('{"version": 2')
