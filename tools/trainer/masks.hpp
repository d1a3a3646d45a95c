// The seven rules on bit masks. Twin of red7core/bots/kernel/masks.py, which explains the ideas.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

using Mask = uint64_t;
enum Rule { VIOLET, INDIGO, BLUE, GREEN, YELLOW, ORANGE, RED, RULES };

constexpr int CARDS = 49, NO_CARD = -1;
constexpr int COUNT = 64;  // a strength is COUNT * qualifying cards + the highest of them + 1
constexpr Mask bit(int card) { return Mask{1} << card; }
constexpr Mask ALL = bit(CARDS) - 1;
constexpr Mask of_colour(int colour) { return ALL / 127 << colour; }
constexpr Mask of_number(int number) { return Mask{127} << 7 * (number - 1); }
constexpr Mask EVEN = of_number(2) | of_number(4) | of_number(6), LOW = bit(21) - 1;
constexpr int colour_of(int card) { return card % 7; }
constexpr int number_of(int card) { return card / 7 + 1; }
constexpr int size(Mask cards) { return std::popcount(cards); }
constexpr int lowest(Mask cards) { return std::countr_zero(cards); }
constexpr int height(Mask cards) { return std::bit_width(cards); }
constexpr int worth(Mask cards) { return size(cards) * COUNT + height(cards); }

// Lets a loop read `for (int card : Each{hand})`, lowest card first.
struct Each {
  Mask left;
  Each begin() const { return *this; }
  Each end() const { return {0}; }
  int operator*() const { return lowest(left); }
  void operator++() { left &= left - 1; }
  bool operator!=(const Each& other) const { return left != other.left; }
};

inline Mask qualifying(int rule, Mask palette) {
  Mask best = 0, run = 0;
  auto consider = [&](Mask group) { best = worth(group) > worth(best) ? group : best; };
  switch (rule) {
    case RED: return std::bit_floor(palette);
    case GREEN: return palette & EVEN;
    case VIOLET: return palette & LOW;
    case ORANGE:
      for (int number = 1; number <= 7; number++) consider(palette & of_number(number));
      return best;
    case YELLOW:
      for (int colour = 0; colour < 7; colour++) consider(palette & of_colour(colour));
      return best;
    case BLUE:
      for (int colour = 0; colour < 7; colour++) best |= std::bit_floor(palette & of_colour(colour));
      return best;
    default:
      for (int number = 1; number <= 7; number++) {
        Mask top = std::bit_floor(palette & of_number(number));
        consider(run = top ? run | top : 0);
      }
      return best;
  }
}

// Calls `step(cards, floor)`: adding one of `cards` makes a group of at least the strength `floor`.
template <class Step>
void growth(int rule, Mask palette, Step step) {
  auto join = [&](Mask group) { step(group, worth(palette & group) + COUNT); };
  switch (rule) {
    case RED: return step(ALL, COUNT + height(palette));
    case GREEN: return join(EVEN);
    case VIOLET: return join(LOW);
    case ORANGE:
      for (int number = 1; number <= 7; number++) join(of_number(number));
      return;
    case YELLOW:
      for (int colour = 0; colour < 7; colour++) join(of_colour(colour));
      return;
    case BLUE: {
      Mask held = 0;
      for (int card : Each{palette}) held |= of_colour(colour_of(card));
      int now = size(held) / 7 * COUNT + height(palette);
      step(held, now);
      return step(ALL & ~held, now + COUNT);
    }
    default:
      unsigned numbers = 0;
      for (int card : Each{palette}) numbers |= 1u << number_of(card);
      for (int number = 1; number <= 7; number++) {
        int high = number + std::countr_one(numbers >> (number + 1));
        int low = number - std::countl_one(numbers << (32 - number));
        step(of_number(number), (high - low + 1) * COUNT + height(palette & of_number(high)));
      }
  }
}

// All that is asked about one palette under one rule. The same few palettes are asked about over and over.
struct Standing {
  Mask palette = ALL;
  int16_t strength, points, steps;
  std::array<int16_t, 7> floors;
  std::array<Mask, 7> cards;
};

inline const Standing& standing(int rule, Mask palette) {
  static thread_local Standing cache[256][RULES];
  Standing& found = cache[palette * 0x9E3779B97F4A7C15 >> 56][rule];
  if (found.palette == palette) return found;
  found.palette = palette, found.points = found.steps = 0;
  const Mask counted = qualifying(rule, palette);
  found.strength = worth(counted);
  for (int card : Each{counted}) found.points += number_of(card);
  growth(rule, palette, [&](Mask cards, int floor) {
    found.cards[found.steps] = cards, found.floors[found.steps++] = floor;
  });
  return found;
}

inline int strength(int rule, Mask palette) { return standing(rule, palette).strength; }
inline int points(int rule, Mask palette) { return standing(rule, palette).points; }

// The cards that, played to `palette`, leave it stronger than `bar`.
inline Mask beaters(int rule, Mask palette, int bar) {
  const Standing& now = standing(rule, palette);
  const Mask higher = ALL & -bit(bar % COUNT);
  Mask found = now.strength > bar ? ALL : 0;
  for (int i = 0; i < now.steps; i++)
    found |= now.cards[i] & (-Mask(now.floors[i] > bar) | (higher & -Mask(now.floors[i] >= (bar & -COUNT))));
  return found;
}

// The cards that add to the number of qualifying cards (under red: that become the highest).
inline Mask builders(int rule, Mask palette) {
  int now = strength(rule, palette);
  return beaters(rule, palette, rule == RED ? now : now / COUNT * COUNT + CARDS);
}

// The greatest strength that one card of `hand` can give `palette`.
inline int reach(int rule, Mask palette, Mask hand) {
  const Standing& now = standing(rule, palette);
  int best = now.strength;
  for (int i = 0; i < now.steps; i++) {
    const Mask held = now.cards[i] & hand;
    best = std::max(best, bool(held) * std::max<int>(now.floors[i], (now.floors[i] & -COUNT) + height(held)));
  }
  return best;
}
