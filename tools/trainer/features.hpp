// What the network is told about the table after a turn.
// Twin of red7core/bots/expert/features.py. The names in the margin are explained in inputs.py beside it.
#pragma once
#include "belief.hpp"

// What stays the same whichever turn is chosen. Lists are in the order of Spot::palettes.
struct Setting {
  Rules rules;
  std::array<int, 4> needs{};
  std::array<Belief, 4> hands;  // the mover's own place is unused
};

constexpr int UNIT = 32;                     // amounts are whole numbers of 1/UNIT
constexpr int AMOUNTS = 210, INPUTS = 1395;  // the amounts come first, then the choices and the cards

// The inputs that are not zero.
struct Features {
  int count = 0, next_amount = 0, next = AMOUNTS;
  std::array<uint16_t, 304> index;
  std::array<uint8_t, 304> value;

  void put(int input, int units) {
    index[count] = input, value[count] = units;
    count += units != 0;
  }
  void choice(int which, int of, bool present = true) { put(next + which, present * UNIT), next += of; }
  void amount(int units) { put(next_amount++, std::min(units, 4 * UNIT)); }
  void flag(bool on) { amount(on * UNIT); }
  void chance(float share) { amount(int(share * 2 * UNIT + 0.5f)); }
  void skip(int amounts) { next_amount += amounts; }
  void cards(Mask set) {
    for (int card : Each{set}) put(next + card, UNIT);
    next += CARDS;
  }
};

// From 0 to 9: the lead in qualifying cards, within two either way, and who would win a tie.
inline int margin(int mine, int theirs) {
  return 2 * std::clamp(mine / COUNT - theirs / COUNT + 2, 0, 4) + (mine % COUNT > theirs % COUNT);
}

using ByRule = std::array<Mask, RULES>;

// Roughly, the chance that a hand has no card that wins alone, and no two that win together.
inline float chance_stuck(const Belief& belief, Mask singles, const ByRule& threats) {
  const float no_single = belief.lacks(singles);
  float stuck = no_single;
  for (int rule = 0; rule < RULES && belief.hand_size > 1 && no_single > 0; rule++) {
    const Mask keys = singles | of_colour(rule), lifts = singles | (threats[rule] & ~of_colour(rule));
    const float no_pair = belief.lacks(keys) + belief.lacks(lifts) - belief.lacks(keys | lifts);
    stuck *= std::clamp(no_pair / no_single, 0.f, 1.f);
  }
  return stuck;
}

// The cards that are high enough to earn a draw when discarded.
inline Mask drawing_cards(Mask palette) { return ALL & -bit(7 * std::min(size(palette), 7)); }

// Writes the inputs a group at a time. Each group leaves behind the facts that later ones need.
struct Description {
  const Setting& setting;
  const Spot& spot;
  Features& out;
  const Belief& belief = setting.hands[1];
  const Mask hand = spot.hand, mine = spot.palettes[0], theirs = spot.palettes[1];
  const Mask drawers = setting.rules.draw ? hand & drawing_cards(mine) : 0;

  std::array<std::array<int, RULES>, 4> strengths{};
  std::array<int, RULES> reaches{};
  ByRule threats{}, outrunners{};
  Mask their_discards = 0, my_discards = 0, spoilers = ALL, crushers = ALL, awkward = 0;
  int my_pairs = 0;
  float refuges = 0;

  // The strength that `seat` has to beat.
  int bar(int rule, int seat) const {
    int best = 0;
    for (int other = 0; other < 4; other++) best = std::max(best, other == seat ? 0 : strengths[other][rule]);
    return best;
  }

  void one_rule(int rule) {
    for (int seat = 0; seat < spot.seats; seat++) strengths[seat][rule] = strength(rule, spot.palettes[seat]);
    const int own = strengths[0][rule], next = strengths[1][rule];
    const int rest = std::max(strengths[2][rule], strengths[3][rule]), bar = std::max(next, rest);
    const int full = strength(rule, mine | hand), best = reaches[rule] = reach(rule, mine, hand);
    const bool current = rule == spot.rule, leading = own > bar, trailing = next > std::max(own, rest);
    const Mask colour = of_colour(rule), keys = hand & colour, lifts = hand & beaters(rule, mine, bar);
    const Mask threat = threats[rule] = beaters(rule, theirs, std::max(own, rest));
    const Mask outrunner = outrunners[rule] = beaters(rule, theirs, std::max(best, rest));
    if (trailing) their_discards |= colour;
    if (trailing && !lifts) awkward |= colour;
    if (leading && keys) my_discards |= keys, spoilers &= threat;
    if (!leading && keys && lifts && size(keys | lifts) > 1) my_pairs++;
    if (size(keys) == 1) crushers &= beaters(rule, theirs, std::max(reach(rule, mine, hand ^ keys), rest));
    else if (keys) crushers &= outrunner;

    const int lifting = leading ? 3 : std::min(size(lifts), 2);
    const int depth = std::clamp(full / COUNT - bar / COUNT + 1, 0, 5);
    out.choice(margin(own, bar) * 4 + (current ? 3 : std::min(size(keys), 2)), 40);    // my_margin
    out.choice(lifting * 4 + bool(keys) * 2 + current, 16);                            // my_lifts
    out.choice(depth * 4 + (full % COUNT > bar % COUNT) * 2 + (current || keys), 24);  // my_depth
    for (int seat = 2; seat < 4; seat++)                                               // later margins
      out.choice(margin(strengths[seat][rule], std::max(own, next)), 10, seat < spot.seats);

    const float has_key = belief.holds(colour), outruns = belief.holds(outrunner);
    const float overtakes = trailing ? 0 : belief.holds(threat);
    const float refuge = leading && keys ? 1 - overtakes : 0;
    const int my_points = points(rule, mine), their_points = points(rule, theirs);
    refuges += refuge;
    out.chance(trailing ? has_key : 0);                                   // wins_by_discard
    out.chance(has_key * overtakes);                                      // wins_by_pair
    out.chance(current ? overtakes : 0);                                  // wins_by_play
    out.chance(current ? outruns : 0);                                    // outruns_by_play
    out.chance(current ? 0 : outruns * has_key);                          // outruns_by_pair
    out.chance(keys ? outruns : 0);                                       // outruns_my_key
    out.chance(refuge);                                                   // refuge
    out.amount(belief.mass(colour) / 2);                                  // keys_held
    out.amount(belief.mass(builders(rule, theirs)) / 4);                  // builders_held
    out.flag(leading && keys & drawers);                                  // i_could_draw
    out.amount(3 * my_points);                                            // my_points
    out.amount(3 * their_points);                                         // their_points
    out.flag(setting.rules.scoring && my_points >= setting.needs[0]);     // enough_for_me
    out.flag(setting.rules.scoring && their_points >= setting.needs[1]);  // enough_for_them
  }

  // Roughly, the chance that the next player cannot both make one of `plays` and outrun by a discard.
  float lacks_pair(Mask plays) const {
    float chance = 1;
    for (int rule = 0; rule < RULES && belief.hand_size > 1; rule++)
      chance *= 1 - belief.holds(of_colour(rule)) * belief.holds(outrunners[rule] & plays);
    return chance;
  }

  void next_turn() {
    const Mask threat = threats[spot.rule], outrunner = outrunners[spot.rule];
    const Mask singles = threat | their_discards;
    const float stuck = chance_stuck(belief, singles, threats);
    const int score = points(spot.rule, mine);
    out.chance(stuck);                                                // stuck
    out.chance(belief.lacks(singles));                                // no_single
    out.chance(belief.lacks(threat));                                 // no_play
    out.chance(belief.lacks(their_discards));                         // no_discard
    out.chance(belief.lacks(threat & spoilers));                      // no_spoiling_play
    out.chance(belief.lacks(outrunner & spoilers));                   // no_spoiling_outrunner
    out.chance(belief.lacks(outrunner & crushers));                   // no_crushing_outrunner
    out.chance(belief.lacks(awkward));                                // no_awkward_discard
    out.chance(belief.lacks(my_discards ? 0 : awkward));              // no_discard_costing_two
    out.chance(belief.lacks(my_discards || my_pairs ? 0 : awkward));  // no_fatal_discard
    out.chance(belief.lacks(singles & ~awkward & ~outrunner));        // no_mild_single
    out.chance(lacks_pair(crushers));                                 // no_crushing_pair
    out.chance(lacks_pair(spoilers));                                 // no_spoiling_pair
    out.chance(refuges / 2);                                          // refuges
    out.chance(stuck * score / 10);                                   // points_if_stuck
    out.chance(score >= setting.needs[0] ? stuck : 0);                // game_if_stuck
    out.amount(belief.mass(singles) / 4);                             // singles_held
    out.amount(3 * score);                                            // my_score
    out.amount(belief.pool_size);                                     // unseen_cards
    out.flag(spot.unseen_draws);                                      // i_drew
    out.flag(spot.deck_top[0] != NO_CARD);                            // top_card_known
    out.amount(size(drawers) * UNIT / 2);                             // my_drawers
    for (int number = 1; number <= 7; number++) {
      out.amount(belief.mass(of_number(number)) / 2);                             // theirs
      out.amount(setting.rules.actions * size(hand & of_number(number)) * UNIT);  // mine
    }
  }

  void later_player(int seat) {
    if (seat >= spot.seats) return out.skip(3 * RULES + 6);
    const Belief& held = setting.hands[seat];
    const Mask palette = spot.palettes[seat];
    ByRule lifts;
    Mask discards = 0, unanswered = 0, enough = 0;
    for (int rule = 0; rule < RULES; rule++) {
      const Mask colour = of_colour(rule);
      const bool leads = strengths[seat][rule] > bar(rule, seat);
      const float has_key = held.holds(colour);
      const float outruns = held.holds(beaters(rule, palette, std::max(reaches[rule], bar(rule, seat))));
      lifts[rule] = beaters(rule, palette, bar(rule, seat));
      if (leads) discards |= colour;
      if (leads && strengths[seat][rule] > reaches[rule]) unanswered |= colour;
      if (leads && setting.rules.scoring && points(rule, palette) >= setting.needs[seat]) enough |= colour;
      out.chance(leads ? has_key : 0);                             // wins_by_discard
      out.chance(rule == spot.rule ? outruns : outruns * has_key);  // outruns
      out.amount(leads ? 3 * points(rule, palette) : 0);           // points
    }
    const Mask singles = lifts[spot.rule] | discards;
    out.chance(chance_stuck(held, singles, lifts));  // stuck
    out.chance(held.lacks(singles));                 // no_single
    out.chance(held.holds(lifts[spot.rule]));        // wins_by_play
    out.chance(held.holds(unanswered));              // awkward_discard
    out.chance(held.holds(enough));                  // discard_for_the_game
    out.amount(size(palette) * UNIT / 4);            // palette_size
  }

  // The chance that nobody passes `strength`, if each opponent plays a card of their hand at random.
  float survives(int rule, int strength) const {
    float chance = 1;
    for (int seat = 1; seat < spot.seats; seat++)
      chance *= 1 - setting.hands[seat].share(beaters(rule, spot.palettes[seat], strength));
    return chance;
  }

  void my_next_turn() {
    float no_discard = 1, no_pair = 1, play = 0;
    for (int rule = 0; rule < RULES; rule++) {
      const float lift = hand && reaches[rule] > bar(rule, 0) ? survives(rule, reaches[rule]) : 0;
      out.chance(lift);  // lift_lasts
      if (rule == spot.rule) play = lift;
      if (!(hand & of_colour(rule))) continue;
      if (strengths[0][rule] > bar(rule, 0)) no_discard *= 1 - survives(rule, strengths[0][rule]);
      if (size(hand) > 1) no_pair *= 1 - lift;
    }
    out.chance(play);            // by_play
    out.chance(1 - no_discard);  // by_discard
    out.chance(1 - no_pair);     // by_pair
  }

  // The 1s with which `seat` would lead, by taking a card from `victim`.
  Mask winning_ones(int seat, int victim) const {
    const Mask palette = spot.palettes[seat], target = spot.palettes[victim];
    if (size(target) <= size(palette)) return 0;
    int weakest = strengths[victim][spot.rule];
    for (int card : Each{target}) weakest = std::min(weakest, strength(spot.rule, target ^ bit(card)));
    const int rest = std::max(strengths[2][spot.rule], strengths[3][spot.rule]);
    return of_number(1) & beaters(spot.rule, palette, std::max(weakest, rest));
  }

  // The 7s with which `seat` would lead, by moving a card of its palette to the deck or the canvas.
  Mask winning_sevens(int seat) const {
    Mask found = 0;
    for (int card : Each{spot.palettes[seat]})
      for (int rule : {spot.rule, colour_of(card)})
        found |= beaters(rule, spot.palettes[seat] ^ bit(card), bar(rule, seat));
    return found & of_number(7);
  }

  void draw_and_actions() {
    const Mask free_discards = setting.rules.draw ? their_discards & drawing_cards(theirs) : 0;
    out.chance(belief.holds(free_discards));            // drawing_discard
    out.chance(belief.holds(free_discards & awkward));  // awkward_drawing_discard
    if (!setting.rules.actions) return out.skip(10);
    const Mask fives = of_number(5), sevens = of_number(7);
    const Mask ones = winning_ones(1, 0), sheds = winning_sevens(1), growers = builders(spot.rule, theirs);
    const Mask plays = (threats[spot.rule] & ~fives & ~sevens) | ones | sheds;
    const Mask my_sheds = hand & sevens ? hand & winning_sevens(0) : 0;
    const Mask my_plays = hand & builders(spot.rule, mine);
    out.chance(belief.holds(ones));                                               // wins_by_one
    out.chance(belief.holds(sheds));                                              // wins_by_seven
    out.chance(belief.holds(fives) * belief.holds(threats[spot.rule] & ~fives));  // wins_by_five
    out.chance(belief.holds(fives & growers) * belief.holds(growers & ~fives));   // builds_twice
    out.chance(belief.lacks(plays));                                              // no_play
    out.chance(belief.lacks(plays | their_discards));                             // no_single
    out.chance(chance_stuck(belief, plays | their_discards, threats));            // stuck
    out.amount(size(my_sheds) * UNIT);                                            // my_sevens
    out.amount(size(theirs) >= size(mine) ? size(hand & of_number(1)) * UNIT : 0);  // my_ones
    out.amount(size(my_plays & ~fives & ~sevens) * UNIT);                         // my_plain_builders
  }

  void table() {
    const Mask plays = hand & builders(spot.rule, mine);
    const int held = size(hand) + spot.unseen_draws;
    const int stage = spot.out ? 3 : spot.blind ? 1 + spot.leads(spot.rule) : 0;
    out.choice(std::min(size(my_discards), 3) * 4 + std::min(my_pairs, 3), 16);  // my_rule_changes
    out.choice(std::min(size(plays), 3) * 4 + std::min(size(my_discards & ~plays), 3), 16);  // my_singles
    out.choice(std::min(held, 7) * 8 + std::min(belief.hand_size, 7), 64);                   // hand_sizes
    out.choice(std::min(size(mine), 7) * 8 + std::min(size(theirs), 7), 64);                 // palette_sizes
    out.choice((spot.seats - 2) * 4 + stage, 12);                                            // stage
    out.choice(setting.rules.draw * 2 + setting.rules.actions, 4);                           // rules
    for (int seat = 0; seat < 4; seat++)                                                     // each need
      out.choice(setting.rules.scoring * std::min(1 + setting.needs[seat] / 3, 11), 12, seat < spot.seats);
    for (int seat = 2; seat < 4; seat++)                                                     // later hands
      out.choice(std::min(setting.hands[seat].hand_size, 7), 8, seat < spot.seats);
    out.cards(hand);
    for (Mask palette : spot.palettes) out.cards(palette);
  }
};

inline Features describe(const Setting& setting, const Spot& spot) {
  Features features;
  Description description{setting, spot, features};
  for (int rule = 0; rule < RULES; rule++) description.one_rule(rule);
  description.next_turn();
  description.later_player(2);
  description.later_player(3);
  description.my_next_turn();
  description.draw_and_actions();
  description.table();
  return features;
}
