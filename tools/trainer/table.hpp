// A whole game, with what each seat remembers of it.
#pragma once
#include <random>

#include "features.hpp"

using Random = std::mt19937_64;
inline int below(Random& random, int limit) { return (random() >> 32) * limit >> 32; }
inline float uniform(Random& random) { return (random() >> 40) / float(1 << 24); }

struct Table {
  Rules rules;
  Random shuffler;
  std::array<int, 4> scores{};
  std::array<Mask, 4> hands{}, palettes{};
  std::array<Mask, 4> known{};       // cards that everybody saw a seat draw
  std::array<Mask, 4> remembered{};  // cards that a seat knows to be in the used pile
  std::array<bool, 4> out{};
  std::array<std::vector<Clue>, 4> clues;
  struct Exit {
    int seat, held;
    Mask savers;
  };
  std::vector<Exit> exits;  // who went out since the shuffle, and what would have saved them
  Clue reshuffled{};        // cards that can only be in this round by way of a shuffle during its deal
  Mask shown = 0;           // cards that everybody saw go to the used pile
  std::vector<int> deck;    // top card last
  Mask used = ALL, banked = 0, canvas = 0, decked = 0;
  int rule = RED, mover = 0;

  Table(Rules rules, uint64_t seed) : rules(rules), shuffler(seed) { deal(); }

  int take() {
    if (deck.empty()) {
      for (int card : Each{used}) deck.push_back(card);
      for (int i = deck.size(); i > 1; i--) std::swap(deck[i - 1], deck[below(shuffler, i)]);
      used = shown = 0, remembered = {}, exits.clear();
    }
    int card = deck.back();
    deck.pop_back();
    return card;
  }

  void deal() {
    hands = palettes = known = {}, out = {}, canvas = decked = 0, rule = RED;
    reshuffled = {RESHUFFLED, int(deck.size()) < 8 * rules.players ? shown : 0, deck.size() / 16.f};
    for (int seat = 0; seat < rules.players; seat++) {
      clues[seat].clear();
      for (int i = 0; i < 7; i++) hands[seat] |= bit(take());
      palettes[seat] = bit(take());
    }
    mover = after(std::max_element(palettes.begin(), palettes.end()) - palettes.begin());
  }

  int after(int seat) const {
    do seat = (seat + 1) % rules.players;
    while (out[seat]);
    return seat;
  }
  int still_in() const { return std::count(out.begin(), out.begin() + rules.players, false); }
  int spare() const { return CARDS - size(banked) - 8 * rules.players; }
  Mask face_up() const { return palettes[0] | palettes[1] | palettes[2] | palettes[3] | canvas; }
  Mask unseen_this_round(int seat) const {
    return ALL & ~(face_up() | banked | decked | hands[seat] | known[0] | known[1] | known[2] | known[3]);
  }
  Mask unseen(int seat) const { return unseen_this_round(seat) & ~remembered[seat]; }

  // The seats that are still in, starting with the mover.
  std::array<int, 4> order() const {
    std::array<int, 4> seats{mover};
    for (int i = 1; i < 4; i++) seats[i] = after(seats[i - 1]);
    return seats;
  }

  Spot spot() const {
    Spot spot{.hand = hands[mover], .seats = still_in(), .rule = rule};
    spot.drawable = deck.size() + size(used);
    for (int i = 0, seat = mover; i < spot.seats; i++, seat = after(seat)) spot.palettes[i] = palettes[seat];
    for (size_t i = 0; i < 2 && i < deck.size() && decked & bit(deck.rbegin()[i]); i++)
      spot.deck_top[i] = deck.rbegin()[i];
    return spot;
  }

  // All that the mover has to go on about the hand of `seat`.
  std::vector<Clue> clues_about(int seat) const {
    std::vector<Clue> found = clues[seat];
    const float elsewhere = std::max(size(unseen(mover)) - size(hands[seat]), 7);
    for (const Exit& exit : exits)
      if (exit.seat != mover) found.push_back({WOULD_HAVE_SAVED, exit.savers, exit.held / elsewhere});
    found.push_back(reshuffled);
    return found;
  }

  Belief belief(int seat, const ClueWeights& weights) const {
    return {unseen(mover), known[seat], size(hands[seat]), clues_about(seat), weights};
  }

  Setting setting(const ClueWeights& weights) const {
    Setting setting{.rules = rules, .next_hand = belief(after(mover), weights)};
    for (int i = 0, seat = mover; i < still_in(); i++, seat = after(seat))
      setting.hand_sizes[i] = size(hands[seat]), setting.needs[i] = rules.target() - scores[seat];
    return setting;
  }

  // Carries out what `end` did to the mover's spot.
  void apply(const Spot& end) {
    for (int i = 0, seat = mover; i < end.seats; i++, seat = after(seat)) palettes[seat] = end.palettes[i];
    hands[mover] &= ~end.played;
    if (end.decked != NO_CARD) deck.push_back(end.decked), decked |= bit(end.decked);
    for (int i = 0; i < end.draws; i++) {
      Mask card = bit(take());
      hands[mover] |= card, known[mover] |= card & decked, decked &= ~card;
    }
    if (end.discarded != NO_CARD) canvas |= bit(end.discarded);
    hands[mover] &= ~canvas, known[mover] &= hands[mover];
    rule = end.rule;
  }

  void knock_out(const Spot& start) {
    out[mover] = true;
    exits.push_back(
        {mover, size(hands[mover]), beaters(rule, start.palettes[0], start.bar(rule)) | start.discards()});
  }

  // Scores the round for the mover, who is the last one in, and clears the table.
  void score() {
    scores[mover] += points(rule, palettes[mover]);
    if (rules.bank) {
      banked |= qualifying(rule, palettes[mover]);
      deck.clear(), used = ALL & ~banked;
      return;
    }
    for (int seat = 0; seat < rules.players; seat++) {
      remembered[seat] |= face_up() | hands[seat] | known[0] | known[1] | known[2] | known[3];
      used |= face_up() | hands[seat];
    }
    shown |= face_up();
  }
  bool over() const { return scores[mover] >= rules.target() || spare() < 0; }
};
