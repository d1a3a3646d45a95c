"""The search's own statement of the rules agrees with the engine's."""

from hypothesis import given
from hypothesis import strategies as st

from red7core.bots.kernel import masks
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
