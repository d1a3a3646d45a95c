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

// Playouts meet new palettes all the time, so this goes round the cache and avoids branches.
inline int quick_strength(int rule, Mask palette) {
  if (rule == BLUE) {
    Mask colours = palette | palette >> 28;
    colours |= colours >> 14 & 0x3FFF;
    return size((colours | colours >> 7) & 127) * COUNT + height(palette);
  }
  if (rule != ORANGE && rule != YELLOW && rule != INDIGO) return worth(qualifying(rule, palette));
  int best = 0;
  if (rule == ORANGE)
    for (int i = 1; i <= 7; i++) best = std::max(best, worth(palette & of_number(i)));
  else if (rule == YELLOW)
    for (int i = 0; i < 7; i++) best = std::max(best, worth(palette & of_colour(i)));
  else
    for (int i = 1, run = 0; i <= 7; i++) {
      run = (run + COUNT) * bool(palette & of_number(i));
      best = std::max(best, run + height(palette & of_number(i)));
    }
  return best;
}

// Makes the cheapest winning turn of the basic game for `seat`, if there is one.
inline bool play_cheapest(Spot& spot, int seat, Mask& hand) {
  Mask& palette = spot.palettes[seat];
  std::array<int, RULES> bars{};
  auto wins = [&](int rule, Mask cards) {
    if (!bars[rule])
      for (int other = 0; other < spot.seats; other++)
        if (other != seat) bars[rule] = std::max(bars[rule], quick_strength(rule, spot.palettes[other]));
    return quick_strength(rule, cards) > bars[rule];
  };
  for (int card : Each{hand})
    if (wins(spot.rule, palette | bit(card))) return hand ^= bit(card), palette |= bit(card), true;
  for (int card : Each{hand})
    if (wins(colour_of(card), palette)) return hand ^= bit(card), spot.rule = colour_of(card), true;
  for (int high : Each{hand})
    for (int low : Each{hand & (bit(high) - 1)})
      for (auto [play, discard] : {std::pair{low, high}, {high, low}})
        if (wins(colour_of(discard), palette | bit(play))) {
          hand ^= bit(low) | bit(high), palette |= bit(play), spot.rule = colour_of(discard);
          return true;
        }
  return false;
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
