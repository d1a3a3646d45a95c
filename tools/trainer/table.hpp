// A whole game, with what each seat remembers of it.
#pragma once
#include <functional>
#include <random>

#include "features.hpp"

using Random = std::mt19937_64;
inline int below(Random& random, int limit) { return (random() >> 32) * limit >> 32; }
inline float uniform(Random& random) { return (random() >> 40) / float(1 << 24); }

// Puts a new deck in order. The twin test supplies the engine's own shuffles.
using Shuffler = std::function<void(std::vector<int>& deck)>;
inline Shuffler shuffler(uint64_t seed) {
  return [random = Random(seed)](std::vector<int>& deck) mutable {
    for (int i = deck.size(); i > 1; i--) std::swap(deck[i - 1], deck[below(random, i)]);
  };
}

struct Table {
  Rules rules;
  Shuffler shuffle;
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
  Mask decked = 0;          // cards that everybody saw go on top of the deck
  Mask used = ALL, banked = 0, canvas = 0;
  int rule = RED, mover = 0;

  Table(Rules rules, Shuffler shuffle) : rules(rules), shuffle(shuffle) { deal(); }

  // Takes the top card for `seat`. If everybody saw it go on the deck, they now know who holds it.
  Mask take(int seat) {
    if (deck.empty()) {
      for (int card : Each{used}) deck.push_back(card);
      shuffle(deck);
      used = shown = 0, remembered = {}, exits.clear();
    }
    const Mask card = bit(deck.back());
    deck.pop_back();
    known[seat] |= card & decked, decked &= ~card;
    return card;
  }

  // A card at a time, the palettes last.
  void deal() {
    hands = palettes = known = {}, out = {}, clues = {}, canvas = 0, rule = RED;
    reshuffled = {RESHUFFLED, int(deck.size()) < 8 * rules.players ? shown : 0, deck.size() / 16.f};
    for (int i = 0; i < 8; i++)
      for (int seat = 0; seat < rules.players; seat++) (i < 7 ? hands : palettes)[seat] |= take(seat);
    for (int seat = 0; seat < rules.players; seat++) known[seat] &= hands[seat];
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
    Setting setting;
    setting.rules = rules;
    for (int i = 0, seat = mover; i < still_in(); i++, seat = after(seat)) {
      setting.needs[i] = rules.target() - scores[seat];
      if (i) setting.hands[i] = belief(seat, weights);
    }
    return setting;
  }

  // Fills `ends` with the mover's winning turns, and plays the one that `choose(start)` returns.
  // After a 3 that draws an unseen card, it does both again for the rest of the turn.
  template <class Choose>
  void take_turn(std::vector<Spot>& ends, Choose choose) {
    const Spot start = spot();
    ends.clear();
    Turns{rules, ends}.from_start(start);
    Spot end = choose(start);
    if (end.blind) {
      apply(end);
      Spot seen = spot();
      seen.played = end.played;
      ends.clear();
      Turns{rules, ends}.finish(seen);
      end = choose(seen);
      if (!end.out) apply(end), end.draws++;
    } else if (!end.out) {
      apply(end);
    }
    if (end.out) knock_out(start);
    else add_clues(clues[mover], rules, start, end);
    mover = after(mover);
  }

  // Carries out what `end` did to the mover's spot.
  void apply(const Spot& end) {
    for (int i = 0, seat = mover; i < end.seats; i++, seat = after(seat)) palettes[seat] = end.palettes[i];
    hands[mover] &= ~end.played;
    if (end.decked != NO_CARD) deck.push_back(end.decked), decked |= bit(end.decked);
    for (int i = 0; i < end.draws; i++) hands[mover] |= take(mover);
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
      deck.clear(), decked = 0, used = ALL & ~banked;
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
