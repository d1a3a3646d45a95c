// What a player's earlier turns say about their hand. Twin of clues.py and belief.py in red7core/bots/expert.
#pragma once
#include <cmath>

#include "turns.hpp"

// A clue makes some cards likelier or less likely to be in a hand, by a learned amount for its kind.
struct Clue {
  int kind;
  Mask cards;
  float force = 1;
};
constexpr int CLUES_A_TURN = 14, STYLES = 12, LONG_HAND = 5;
constexpr int WOULD_HAVE_SAVED = STYLES * CLUES_A_TURN, RESHUFFLED = WOULD_HAVE_SAVED + 1;
constexpr int CLUE_KINDS = RESHUFFLED + 1, CERTAIN = 63, HEAVIEST = 512;
using ClueWeights = std::array<float, CLUE_KINDS>;

inline void add_clues(std::vector<Clue>& clues, const Rules& rules, const Spot& before, const Spot& after) {
  const Mask plays = beaters(before.rule, before.palettes[0], before.bar(before.rule));
  const Mask lifts = beaters(after.rule, before.palettes[0], before.bar(after.rule));
  const Mask discards = before.discards(), leads = after.discards();
  const int spent = size(after.played) + (after.discarded != NO_CARD);
  const int style = 6 * (rules.draw || rules.actions) + 2 * (spent > 1 ? 2 : after.played ? 0 : 1) +
                    (size(before.hand) > LONG_HAND);
  const int card = after.played ? height(after.played) - 1 : after.discarded;
  const Mask lower = bit(card) - 1, keys = of_colour(after.rule);
  const Mask lower_keys = after.discarded == NO_CARD ? 0 : keys & (bit(after.discarded) - 1);
  int kind = style * CLUES_A_TURN;
  for (Mask cards : {plays, discards, plays & discards, lower, lifts & lower, lifts & ~lower, keys,
                     lower_keys, of_number(number_of(card)), of_colour(colour_of(card)), leads,
                     leads & ~discards, builders(after.rule, after.palettes[0]), discards & lower})
    clues.push_back({kind++, cards});
  for (int drawn = 0; drawn < after.draws; drawn++)  // a fresh card owes nothing to earlier turns
    for (Clue& clue : clues) clue.force /= 2;
}

// How likely each card is to be in one hand, from 0 to CERTAIN.
struct Belief {
  int hand_size = 0, pool_size = 0, total = 0;
  std::array<float, HEAVIEST> without;  // by mass
  std::array<float, CARDS> chance{};
  std::array<Mask, 6> planes{};

  Belief() = default;
  Belief(Mask unseen, Mask known, int hand_size, const std::vector<Clue>& clues, const ClueWeights& weights)
      : hand_size(hand_size), pool_size(size(unseen)) {
    int hidden = hand_size - size(known);
    for (int card : Each{known}) chance[card] = 1;
    if (hidden >= pool_size)
      for (int card : Each{unseen}) chance[card] = 1;
    else if (hidden > 0) spread(unseen, hidden, clues, weights);
    int squares = 0;
    for (int card : Each{unseen | known}) {
      int weight = int(chance[card] * CERTAIN + 0.5f);
      total += weight, squares += weight * weight;
      for (int plane = 0; plane < 6; plane++) planes[plane] |= Mask(weight >> plane & 1) << card;
    }
    without.fill(1);
    for (int dealt = 0; total && dealt < hand_size; dealt++) {
      const float share = 1 / std::max(1.f, total - float(dealt) * squares / total);
      for (int weight = 0; weight < HEAVIEST; weight++) without[weight] *= std::max(0.f, 1 - weight * share);
    }
  }

  void spread(Mask unseen, int hidden, const std::vector<Clue>& clues, const ClueWeights& weights) {
    std::array<float, CARDS> odds{};
    for (int card : Each{unseen}) odds[card] = 1;
    for (const Clue& clue : clues) {
      float factor = std::exp(weights[clue.kind] * clue.force);
      for (int card : Each{clue.cards & unseen}) odds[card] *= factor;
    }
    float wanted = float(hidden) / (pool_size - hidden), scale = wanted;
    for (int pass = 0; pass < 4; pass++) {
      float sum = 0;
      for (int card : Each{unseen}) sum += chance[card] = odds[card] * scale / (1 + odds[card] * scale);
      scale *= wanted * (pool_size - sum) / sum;
    }
  }

  int mass(Mask cards) const {
    int sum = 0;
    for (int plane = 0; plane < 6; plane++) sum += size(cards & planes[plane]) << plane;
    return sum;
  }

  // The chance that the hand holds none of `cards`.
  float lacks(Mask cards) const { return without[std::min(mass(cards), HEAVIEST - 1)]; }
  float holds(Mask cards) const { return 1 - lacks(cards); }

  // The chance that a card picked from the hand at random is one of `cards`.
  float share(Mask cards) const { return total ? float(mass(cards)) / total : 0; }
};
