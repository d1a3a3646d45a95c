// What the network is told about the table after a turn. Twin of red7core/bots/features.py.
#pragma once
#include "belief.hpp"

// What stays the same whichever turn is chosen. Lists are in the order of Spot::palettes.
struct Setting {
  Rules rules;
  std::array<int, 4> hand_sizes{}, needs{};
  Belief next_hand;
};

constexpr int UNIT = 32;  // amounts are whole numbers of 1/UNIT
constexpr int AMOUNTS = 134, INPUTS = 1319;  // the amounts come first, then the choices and the cards

struct Features {
  int count = 0, next_amount = 0, next = AMOUNTS;
  std::array<uint16_t, 224> index, value;

  void put(int input, int units) {
    index[count] = input, value[count] = units;
    count += units != 0;
  }
  void choice(int which, int of, bool present = true) { put(next + which, present * UNIT), next += of; }
  void amount(int units) { put(next_amount++, std::min(units, 4 * UNIT)); }
  void flag(bool on) { amount(on * UNIT); }
  void chance(float share) { amount(int(share * 2 * UNIT + 0.5f)); }
  void cards(Mask set) {
    for (int card : Each{set}) put(next + card, UNIT);
    next += CARDS;
  }
};

// From 0 to 9: the lead in qualifying cards, within two either way, and who would win a tie.
inline int margin(int mine, int theirs) {
  return 2 * std::clamp(mine / COUNT - theirs / COUNT + 2, 0, 4) + (mine % COUNT > theirs % COUNT);
}

inline Features describe(const Setting& setting, const Spot& spot) {
  Features out;
  const Belief& belief = setting.next_hand;
  const Mask hand = spot.hand, mine = spot.palettes[0], theirs = spot.palettes[1];
  const Mask drawers = setting.rules.draw ? hand & -bit(7 * std::min(size(mine), 7)) : 0;
  const int held = size(hand) + spot.unseen_draws;
  std::array<Mask, RULES> threats, outrunners;
  Mask their_discards = 0, my_discards = 0, spoilers = ALL, crushers = ALL, awkward = 0;
  int my_pairs = 0;
  float refuges = 0;

  for (int rule = 0; rule < RULES; rule++) {
    const int own = strength(rule, mine), next = strength(rule, theirs);
    std::array<int, 2> later{};
    for (int seat = 2; seat < spot.seats; seat++) later[seat - 2] = strength(rule, spot.palettes[seat]);
    const int rest = std::max(later[0], later[1]), bar = std::max(next, rest);
    const Mask colour = of_colour(rule), keys = hand & colour;
    const Mask lifts = hand & beaters(rule, mine, bar);
    const Mask threat = threats[rule] = beaters(rule, theirs, std::max(own, rest));
    const bool current = rule == spot.rule, leading = own > bar, trailing = next > std::max(own, rest);
    const int full = strength(rule, mine | hand), best = reach(rule, mine, hand);
    if (trailing) their_discards |= colour;
    if (leading && keys) my_discards |= keys, spoilers &= threat;
    if (!leading && keys && lifts && size(keys | lifts) > 1) my_pairs++;
    const Mask outrunner = outrunners[rule] = beaters(rule, theirs, std::max(best, rest));
    if (size(keys) == 1) crushers &= beaters(rule, theirs, std::max(reach(rule, mine, hand ^ keys), rest));
    else if (keys) crushers &= outrunner;
    if (trailing && !lifts) awkward |= colour;

    const int access = current ? 3 : std::min(size(keys), 2);
    out.choice(margin(own, bar) * 4 + access, 40);
    out.choice(((leading ? 3 : std::min(size(lifts), 2)) * 2 + bool(keys)) * 2 + current, 16);
    const int depth = std::clamp(full / COUNT - bar / COUNT + 1, 0, 5);
    out.choice((depth * 2 + (full % COUNT > bar % COUNT)) * 2 + (current || keys), 24);
    for (int seat = 2; seat < 4; seat++)
      out.choice(margin(later[seat - 2], std::max(own, next)), 10, seat < spot.seats);
    const float has_key = 1 - belief.lacks(colour);
    const float overtakes = trailing ? 0 : 1 - belief.lacks(threat);
    const float outruns = 1 - belief.lacks(outrunner);
    const float refuge = leading && keys ? 1 - overtakes : 0;
    refuges += refuge;
    out.chance(trailing ? has_key : 0);
    out.chance(has_key * overtakes);
    out.chance(current ? overtakes : 0);
    out.chance(current ? outruns : 0);
    out.chance(current ? 0 : outruns * has_key);
    out.chance(keys ? outruns : 0);
    out.chance(refuge);
    out.amount(belief.mass(colour) / 2);
    out.amount(belief.mass(builders(rule, theirs)) / 4);
    out.flag(leading && keys & drawers);
    const int my_points = points(rule, mine), their_points = points(rule, theirs);
    out.amount(3 * my_points);
    out.amount(3 * their_points);
    out.flag(setting.rules.scoring && my_points >= setting.needs[0]);
    out.flag(setting.rules.scoring && their_points >= setting.needs[1]);
  }

  const Mask singles = threats[spot.rule] | their_discards;
  const float no_single = belief.lacks(singles);
  float stuck = no_single;
  for (int rule = 0; rule < RULES && belief.hand_size > 1 && no_single > 0; rule++) {
    const Mask keys = singles | of_colour(rule), lifts = singles | (threats[rule] & ~of_colour(rule));
    const float no_pair = belief.lacks(keys) + belief.lacks(lifts) - belief.lacks(keys | lifts);
    stuck *= std::clamp(no_pair / no_single, 0.f, 1.f);
  }
  auto safe_from = [&](Mask plays) {
    float safe = 1;
    for (int rule = 0; rule < RULES && belief.hand_size > 1; rule++)
      safe *= 1 - (1 - belief.lacks(of_colour(rule))) * (1 - belief.lacks(outrunners[rule] & plays));
    return safe;
  };
  const int my_points = points(spot.rule, mine);
  const Mask my_plays = hand & builders(spot.rule, mine);
  out.chance(stuck);
  out.chance(no_single);
  out.chance(belief.lacks(threats[spot.rule]));
  out.chance(belief.lacks(their_discards));
  out.chance(belief.lacks(spoilers & threats[spot.rule]));
  out.chance(belief.lacks(outrunners[spot.rule] & spoilers));
  out.chance(belief.lacks(outrunners[spot.rule] & crushers));
  out.chance(belief.lacks(awkward));
  out.chance(belief.lacks(my_discards ? 0 : awkward));
  out.chance(belief.lacks(my_discards || my_pairs ? 0 : awkward));
  out.chance(belief.lacks(singles & ~awkward & ~outrunners[spot.rule]));
  out.chance(safe_from(crushers));
  out.chance(safe_from(spoilers));
  out.chance(refuges / 2);
  out.chance(stuck * my_points / 10);
  out.chance(my_points >= setting.needs[0] ? stuck : 0);
  out.amount(belief.mass(singles) / 4);
  out.amount(3 * my_points);
  out.amount(belief.pool_size);
  out.choice(std::min(size(my_discards), 3) * 4 + std::min(my_pairs, 3), 16);
  out.choice(std::min(size(my_plays), 3) * 4 + std::min(size(my_discards & ~my_plays), 3), 16);
  out.choice(std::min(held, 7) * 8 + std::min(belief.hand_size, 7), 64);
  out.choice(std::min(size(mine), 7) * 8 + std::min(size(theirs), 7), 64);
  out.choice((spot.seats - 2) * 4 + (spot.out ? 3 : spot.blind ? 1 + spot.leads(spot.rule) : 0), 12);
  out.choice(setting.rules.draw * 2 + setting.rules.actions, 4);
  out.flag(spot.unseen_draws);
  out.flag(spot.deck_top[0] != NO_CARD);
  out.amount(size(drawers) * UNIT / 2);
  for (int number = 1; number <= 7; number++) {
    out.amount(belief.mass(of_number(number)) / 2);
    out.amount(setting.rules.actions * size(hand & of_number(number)) * UNIT);
  }
  for (int seat = 0; seat < 4; seat++)
    out.choice(setting.rules.scoring ? std::min(1 + setting.needs[seat] / 3, 11) : 0, 12, seat < spot.seats);
  for (int seat = 2; seat < 4; seat++)
    out.choice(std::min(setting.hand_sizes[seat], 7), 8, seat < spot.seats);
  out.cards(hand);
  for (Mask palette : spot.palettes) out.cards(palette);
  return out;
}
