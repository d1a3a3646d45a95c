"""The search's own statement of the rules agrees with the engine's."""

from operator import mul

from hypothesis import given
from hypothesis import strategies as st

from red7core.bots.kernel import lanes, masks
from red7core.bots.kernel.advanced_habits import AdvancedPlayouts
from red7core.bots.kernel.habits import Playouts
from red7core.bots.kernel.masks import cards_of, mask_of, rule_of
from red7core.bots.kernel.turns import Turns, giving_up, spot_of, turn_order
from red7core.cards import ALL_CARDS, COLOURS
from red7core.moves import Kind
from red7core.winning import counting, winning_seat
from tests.bots.positions import endings, every_rule_set, own_view, positions
from tests.tables import seeded

piles = st.tuples(st.permutations(sorted(ALL_CARDS)), st.integers(0, 8), st.integers(0, 8)).map(
    lambda drawn: (frozenset(drawn[0][: drawn[1]]), frozenset(drawn[0][8 : 8 + drawn[2]]))
)


@seeded(150)
@given(piles)
def test_masks_agree_with_the_seven_rules(palettes):
    mine, theirs = palettes
    own, other = mask_of(mine), mask_of(theirs)
    spare = ALL_CARDS - mine - theirs
    for colour in COLOURS:
        rule, counted = rule_of(colour), counting(colour, mine)
        assert masks.QUALIFYING[rule](own) == mask_of(counted)
        assert masks.points(own)[rule] == sum(card.number for card in counted)
        leads = winning_seat(colour, palettes) == 0
        assert bool(masks.winning_discards((own, other)) & masks.OF_COLOUR[rule]) == leads

        winners = {card for card in spare if winning_seat(colour, [mine | {card}, theirs]) == 0}
        assert masks.beaters(rule, own, masks.STRENGTH[rule](other)) & mask_of(spare) == mask_of(winners)
        one_more = [masks.STRENGTH[rule](own | 1 << card) for card in theirs]
        assert masks.reach(rule, own, other) == max([masks.STRENGTH[rule](own), *one_more])


@every_rule_set
def test_the_search_finds_exactly_the_engines_winning_turns(rules):
    for players in (2, 3, 4):
        for game in positions(rules, players, seed=players, count=14, every=2):
            view, turn = own_view(game), game.turn
            every = endings(turn)
            expected = {moves: end for moves, end in every.items() if end.blind or end.survives}
            found = list(Turns(rules, declining=True).resuming(turn, spot_of(view, turn)))
            assert sorted(map(str, expected)) == sorted(str(moves) for moves, _ in found)
            for moves, spot in found:
                end = expected[moves]
                assert spot.palettes == tuple(mask_of(end.palettes[seat]) for seat in turn_order(view))
                assert (spot.rule, spot.blind) == (rule_of(end.rule), end.blind)
                drawn = end.known_top[:1] if moves[-1].kind is Kind.DRAW else ()
                assert set(cards_of(spot.hand)) == end.hand.union(drawn)

            losing = [moves for moves, end in every.items() if not (end.survives or end.blind)]
            assert giving_up(turn) in (losing or [None])


@seeded(100)
@given(st.permutations(range(49)))
def test_lanes_hold_the_seven_strengths_in_whatever_order_a_palette_grows(cards):
    palette = packed = 0
    for card in cards[:14]:
        packed, palette = lanes.grown(packed, palette, card), palette | 1 << card
        assert packed == lanes.Lanes()[palette] == sum(map(mul, masks.strengths(palette), lanes.ONE))


def habit_turn(game):
    """What a playout's player leaves behind after one turn, given the real deck; None if they go out."""
    view, rules = own_view(game), game.table.rules
    spot = spot_of(view, game.turn)
    playouts = AdvancedPlayouts(rules) if rules.draw or rules.actions else Playouts()
    hand = list(map(playouts.held, cards_of(spot.hand)))
    playouts._palettes, playouts._rule = list(spot.palettes), spot.rule
    playouts._deck = list(reversed(game.table.deck.cards))
    if playouts._take_turn(0, hand):
        return sum(card[1] for card in hand), tuple(playouts._palettes), playouts._rule
    return None


def engine_turns(game, order):
    """The same for every winning turn that the engine allows, and whether any needs no luck."""
    found, sure = set(), False
    for moves, end in endings(game.turn).items():
        if end.blind:
            found |= engine_turns(game.play_all(moves), order)[0]
        elif end.survives:
            after, sure = game.play_all(moves).table, True
            palettes = tuple(mask_of(after.palettes[seat]) for seat in order)
            found.add((mask_of(after.hands[order[0]]), palettes, rule_of(after.rule)))
    return found, sure


@every_rule_set
def test_a_playout_takes_only_the_engines_winning_turns_and_misses_no_sure_one(rules):
    for players in (2, 3):
        for game in positions(rules, players, seed=players, count=16, every=2):
            if not game.turn.moves and len(game.table.deck.cards) > 1:
                winning, sure = engine_turns(game, turn_order(own_view(game)))
                assert habit_turn(game) in (winning if sure else {*winning, None})
