// The turns open to a player. Twin of red7core/bots/kernel/turns.py.
#pragma once
#include <vector>

#include "masks.hpp"

struct Rules {
  int players;
  bool scoring, bank, draw, actions;
  int target() const { return scoring ? 50 - 5 * players : 1; }
};

// The table as the mover knows it. Palette 0 is the mover's; those still in follow in turn order.
struct Spot {
  Mask hand = 0;
  std::array<Mask, 4> palettes{};
  int seats = 0, rule = RED;
  int drawable = 0;                                // cards that can still be drawn
  std::array<int, 2> deck_top{NO_CARD, NO_CARD};   // the next two draws, where everybody knows them
  int unseen_draws = 0;
  bool blind = false, out = false;

  // What the turn has done so far.
  Mask played = 0;
  int decked = NO_CARD, discarded = NO_CARD, draws = 0;

  bool operator==(const Spot&) const = default;

  int bar(int rule, int seat = 0) const {
    int best = 0;
    for (int other = 0; other < seats; other++)
      if (other != seat && palettes[other]) best = std::max(best, strength(rule, palettes[other]));
    return best;
  }
  bool leads(int rule, int seat = 0) const { return strength(rule, palettes[seat]) > bar(rule, seat); }

  // The cards that would put `seat` in the lead as a discard alone.
  Mask discards(int seat = 0) const {
    Mask cards = 0;
    for (int colour = 0; colour < RULES; colour++)
      if (leads(colour, seat)) cards |= of_colour(colour);
    return cards;
  }

  void draw() {
    if (deck_top[0] == NO_CARD) unseen_draws++;
    else hand |= bit(deck_top[0]);
    deck_top = {deck_top[1], NO_CARD};
    drawable--, draws++;
  }

  Spot decking(int seat, int card) const {
    Spot next = *this;
    next.palettes[seat] ^= bit(card);
    next.deck_top = {card, deck_top[0]};
    next.decked = card, next.drawable++;
    return next;
  }

  Spot giving_up() const {
    Spot next = *this;
    next.out = true, next.hand = next.palettes[0] = 0;
    return next;
  }
};

// Collects where each winning turn ends, and each turn that stops at a 3's unseen card.
struct Turns {
  const Rules& rules;
  std::vector<Spot>& found;

  void from_start(const Spot& spot) {
    finish(spot);
    for (int card : Each{spot.hand}) play(spot, card);
  }

  void finish(const Spot& spot) {
    if (spot.played && spot.leads(spot.rule)) found.push_back(spot);
    for (int colour = 0; colour < RULES; colour++)
      if (spot.hand & of_colour(colour) && spot.leads(colour))
        for (int card : Each{spot.hand & of_colour(colour)}) discard(spot, card);
  }

  void discard(Spot spot, int card) {
    spot.hand &= ~bit(card), spot.palettes[0] &= ~bit(card);
    spot.rule = colour_of(card), spot.discarded = card;
    if (rules.draw && spot.drawable && number_of(card) > size(spot.palettes[0])) spot.draw();
    found.push_back(spot);
  }

  void play(Spot spot, int card) {
    spot.hand ^= bit(card), spot.palettes[0] |= bit(card), spot.played |= bit(card);
    int action = rules.actions ? number_of(card) : 0;
    if (action == 7) return shed(spot, card);
    if (action == 1) return take(spot);
    if (action == 5 && spot.hand) {
      for (int next : Each{spot.hand})  // the order of a chain's 5s changes nothing, so keep one
        if (number_of(next) != 5 || next > card) play(spot, next);
      return;
    }
    if (action == 3 && spot.drawable) spot.draw();
    spot.blind = spot.unseen_draws;
    if (spot.blind) found.push_back(spot);
    else finish(spot);
  }

  void shed(const Spot& spot, int seven) {
    for (int card : Each{spot.palettes[0] ^ bit(seven)}) {
      Spot without = spot.decking(0, card);
      finish(without);
      if (without.leads(colour_of(card))) discard(spot, card);
    }
  }

  void take(const Spot& spot) {
    bool possible = false;
    for (int seat = 1; seat < spot.seats; seat++) {
      if (size(spot.palettes[seat]) < size(spot.palettes[0])) continue;
      possible = true;
      for (int card : Each{spot.palettes[seat]}) finish(spot.decking(seat, card));
    }
    if (!possible) finish(spot);
  }
};
