// Sparring partners, so that the network is not fitted to its own style. See red7core/bots/benchmarks.py.
#pragma once
#include <tuple>

#include "table.hpp"

inline auto cost(const Spot& end) {
  Mask spent = end.played | (end.discarded == NO_CARD ? 0 : bit(end.discarded));
  return std::tuple(end.blind, size(spent), end.discarded != NO_CARD, spent, end.played);
}

inline void cheapest_first(std::vector<Spot>& ends) {
  std::stable_sort(ends.begin(), ends.end(), [](auto& a, auto& b) { return cost(a) < cost(b); });
}

// Makes the cheapest winning turn of the basic game for `seat`, if there is one.
inline bool play_cheapest(Spot& spot, int seat, Mask& hand) {
  Mask& palette = spot.palettes[seat];
  if (!hand) return false;
  if (Mask plays = hand & beaters(spot.rule, palette, spot.bar(spot.rule, seat))) {
    hand ^= plays & -plays, palette |= plays & -plays;
    return true;
  }
  Mask best = ALL, best_play = 0;
  for (int discard : Each{hand}) {
    Mask plays = beaters(colour_of(discard), palette, spot.bar(colour_of(discard), seat));
    if (plays == ALL) {
      hand ^= bit(discard), spot.rule = colour_of(discard);
      return true;
    }
    plays &= hand ^ bit(discard);
    Mask play = plays & -plays;
    if (play && (play | bit(discard)) <= best) best = play | bit(discard), best_play = play;
  }
  if (best_play) hand ^= best, palette |= best_play, spot.rule = colour_of(lowest(best ^ best_play));
  return best_play;
}

inline bool survives_playout(Spot spot, std::array<Mask, 4> hands) {
  hands[0] = spot.hand;
  for (int seat = 1, left = spot.seats; left > 1; seat = (seat + 1) % spot.seats) {
    if (!spot.palettes[seat] || play_cheapest(spot, seat, hands[seat])) continue;
    if (seat == 0) return false;
    spot.palettes[seat] = 0, left--;
  }
  return true;
}

inline int monte_carlo(const Table& table, const std::vector<Spot>& ends, int deals, Random& random) {
  if (ends.size() == 1) return 0;
  std::vector<int> pool, wins(ends.size());
  for (int card : Each{table.unseen_this_round(table.mover)}) pool.push_back(card);
  const auto seats = table.order();
  while (deals--) {
    std::array<Mask, 4> hands{};
    size_t dealt = 0;
    for (int i = 1; i < ends[0].seats; i++)
      for (int n = size(table.hands[seats[i]]); n && dealt < pool.size(); n--) {
        std::swap(pool[dealt], pool[dealt + below(random, pool.size() - dealt)]);
        hands[i] |= bit(pool[dealt++]);
      }
    for (size_t i = 0; i < ends.size(); i++) wins[i] += survives_playout(ends[i], hands);
  }
  return std::max_element(wins.begin(), wins.end()) - wins.begin();
}
