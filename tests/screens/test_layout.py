"""Set up a table."""

import red7core as r7
from red7core.language.turns import instructions
from red7core.storage.incoming import read_incoming
from red7core.storage.kinds import RESULTS
from red7core.storage.layout_link import read_layout
from tests.storage.devices import SAMPLES

SAMPLE_LINK = (SAMPLES / "position-link-1.txt").read_text("utf-8").strip()


def set_up(tab, rule="green", **piles):
    tab.go("layout")
    tab.press("rule", rule)
    for pile, cards in piles.items():
        tab.press("pile", {"yours": 0, "theirs": 1}.get(pile, pile))
        for card in cards.split():
            tab.press("toggle", card)
    return tab.screen


def outcome(screen):
    return " ".join(map(str, screen.outcome)).strip()


def test_it_says_who_is_winning_why_and_for_how_many_points(new_tab):
    tab = new_tab()
    screen = set_up(tab, yours="V4 B2 G7", theirs="O6 R2")
    assert outcome(screen) == (
        "Player 2 leads with two even cards; the orange 6 breaks the tie. That would score 8 points."
    )
    assert tab.announcements[-1] == outcome(screen)
    tab.press("rule", "blue")
    tab.press("choose", {"score0": "27"})
    assert outcome(screen) == "You lead with three colours. That would score 13 points, and win the game."
    tab.press("choose", {"rules": "quick"})
    assert outcome(screen) == "You lead with three colours."


def test_the_advice_is_the_librarys_analysis_and_goes_when_the_table_changes(new_tab):
    tab = new_tab()
    screen = set_up(tab, yours="V4 B3", theirs="O6 R2", hand="R7 I6 G1 Y2", seen="G5")
    tab.press("choose", {"held1": "5"})
    tab.press("advise")
    view = screen.layout.view()
    best = r7.analyse(view)[0]
    assert view.hand_sizes == (4, 5)
    assert screen.advice.heading == instructions(best.moves)
    assert f"{best.game_chance:.0%}" in str(screen.advice.text)
    tab.press("toggle", "Y1")
    assert screen.advice is None


def test_a_hint_after_playing_on_knows_the_seen_cards_and_gives_the_same_advice(new_tab):
    tab = new_tab()
    screen = set_up(tab, yours="V4 B3", theirs="O6 R2", hand="R7 I6 G1", seen="G5 R6 Y6 B6 G6 G4")
    tab.press("advise")
    tab.press("play-on")
    assert not tab.screen.game.view(0).unseen & screen.layout.seen
    tab.key("h")
    tab.key("h")
    assert tab.prompt == f"{screen.advice.heading} {screen.advice.text}"


def test_asking_without_a_hand_says_so_and_goes_to_the_hand(new_tab):
    tab = new_tab()
    screen = set_up(tab, yours="V4", theirs="O6")
    tab.press("play-on")
    assert str(screen.advice.heading) == "Add your hand first."
    tab.press("toggle", "R7")
    assert list(map(str, screen.layout.hand)) == ["R7"]


def test_players_come_and_go_and_clearing_keeps_the_scores(new_tab):
    tab = new_tab()
    screen = set_up(tab, yours="V4")
    for count in (3, 4, 5):
        tab.press("players", count)
    tab.press("toggle", "R7")
    assert (len(screen.layout.seats), screen.layout.leader, screen.pile) == (4, 0, 3)
    tab.press("players", 3)
    tab.press("choose", {"score2": "12"})
    tab.press("clear")
    assert [(seat.score, len(seat.palette)) for seat in screen.layout.seats] == [(0, 0), (0, 0), (12, 0)]


def test_a_link_a_paste_and_a_reload_all_give_the_same_table(new_tab):
    tab = new_tab(SAMPLE_LINK)
    layout = tab.screen.layout
    assert outcome(tab.screen).startswith("Player 2 leads with two even cards.")
    tab.press("share-layout")
    assert tab.browser.copied == [f"https://red7.test/{SAMPLE_LINK}"]
    tab.press("toggle", "V1")
    tab.reload()
    assert len(tab.screen.layout.palettes[0] - layout.palettes[0]) == 1
    pasted = read_incoming(f"Look: https://red7.test/{SAMPLE_LINK}.")
    assert read_layout(pasted.parameters["position"]) == layout


def test_a_link_that_is_cut_short_says_so(new_tab):
    tab = new_tab(SAMPLE_LINK.rpartition(".")[0])
    assert tab.phase == "menu"
    assert "cut short" in tab.banners[0]


def test_a_win_that_was_set_up_earns_nothing(new_tab):
    tab = new_tab("?pace=instant")
    set_up(tab, "red", yours="V4", theirs="O6", hand="R7")
    tab.press("choose", {"score0": "39", "held1": "0", "opponent": "owl"})
    tab.press("play-on")
    tab.type("+R7 end")
    assert tab.screen.game.winners == (0,)
    assert not RESULTS.load_all(tab.app.store)


def test_playing_on_is_a_real_game_that_outlasts_a_reload(new_tab):
    tab = new_tab(f"{SAMPLE_LINK}&pace=instant")
    layout = tab.screen.layout
    tab.press("choose", {"opponent": "owl"})
    tab.press("play-on")
    game = tab.screen.game
    assert (game.table.palettes, game.table.hands[0]) == (layout.palettes, layout.hand)
    assert [player.level for player in game.setup.players] == [None, "owl", "owl"]
    tab.reload()
    assert tab.play_to_the_end().winners
