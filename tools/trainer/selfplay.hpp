// Plays games, and turns the network's own turns into examples to learn from.
#pragma once
#include <numeric>

#include "opponents.hpp"
#include "race.hpp"

struct Tables {
  Race race;
  ClueWeights clue_weights;
};

// All that is learned. tools/weights.py reads and writes these floats in this order.
struct Model {
  Weights weights;
  Tables tables;
};
constexpr size_t MODEL_BYTES = sizeof(Weights) + sizeof(Tables);

enum Style { NETWORK, MONTE_CARLO, CHEAPEST, RANDOM };

// How the network's seats behave in one game. Whatever they do, they learn the worth of their best turn.
enum Temper {
  SHREWD,       // plays for the game, and gives up a round when that pays
  STUBBORN,     // never gives up on purpose, like most people
  SCORE_BLIND,  // plays only to win each round
};

struct Example {
  Features features;
  int first_seat, seats;
  Forecast target, stakes;
};

// The mover's chance of the game if `winner` takes this round.
inline float stake(const Race& race, const Table& table, int winner, int points, int cards) {
  Scores scores = table.scores;
  scores[winner] += points;
  return race.chances(table.rules, scores, table.spare() - table.rules.bank * cards)[table.mover];
}

// The same for every result that a forecast tells apart.
inline Forecast stakes(const Race& race, const Table& table) {
  Forecast found{};
  for (int i = 0, seat = table.mover; i < table.still_in(); i++, seat = table.after(seat)) {
    const int need = table.rules.target() - table.scores[seat];
    for (int knot = 0; knot < ENOUGH; knot++)
      found[i * RESULTS_A_SEAT + knot] = stake(race, table, seat, table.rules.scoring
          ? std::min(KNOTS[knot], need - 1) : 1, 1 + KNOTS[knot] / 5);
    found[i * RESULTS_A_SEAT + ENOUGH] = i == 0;
  }
  return found;
}

struct Match {
  const Weights& weights;
  Tables& tables;
  Random& random;
  std::array<Style, 4> styles;
  Temper temper;
  std::vector<Example>& examples;

  static constexpr float EXPLORE = 0.06f, LAMBDA = 0.3f, CLUE_RATE = 5e-4f, RACE_RATE = 4e-3f;
  static constexpr size_t PROMISING = 12, AT_RANDOM = 3;

  // One choice by the network. `best` is the forecast for the turn it liked most, by seat, not turn order.
  struct Step {
    Example example;
    std::array<int, 4> order;
    Forecast best;
    bool scored, explored;
  };
  std::array<std::vector<Step>, 4> steps{};
  std::vector<Spot> ends{};

  void play(Table table) {
    const bool level = std::count(styles.begin(), styles.end(), NETWORK) == 4;
    for (;; table.deal()) {
      const Scores before = table.scores;
      const int spare = table.spare();
      while (table.still_in() > 1) take_turn(table);
      const int winner = table.mover;
      const int need = table.rules.target() - before[winner];
      learn_round(certain(winner, points(table.rule, table.palettes[winner]), need));
      table.score();
      const Shares shares = tables.race.chances(table.rules, table.scores, table.spare());
      if (level && table.rules.scoring) tables.race.learn(table.rules, before, spare, shares, RACE_RATE);
      if (table.over()) return;
    }
  }

  void take_turn(Table& table) {
    table.take_turn(ends, [&](const Spot& start) { return choose(table, start); });
  }

  Spot choose(const Table& table, const Spot& start) {
    const Style style = styles[table.mover];
    if (style == NETWORK) return choose_by_network(table, start);
    if (ends.empty()) return start.giving_up();
    cheapest_first(ends);
    if (style == RANDOM) return ends[below(random, ends.size())];
    return ends[style == CHEAPEST ? 0 : monte_carlo(table, ends, 50, random)];
  }

  // The actions can offer hundreds of turns, and valuing them is most of the cost of training. This keeps
  // those that a rule of thumb likes, and a few at random, so that the network meets poor turns too.
  void shortlist() {
    if (ends.size() <= PROMISING + AT_RANDOM) return;
    std::vector<std::pair<float, Spot>> ranked;
    for (const Spot& end : ends) {
      const Mask leads = end.discards();
      const float options = size(leads) / 7 + std::min(size(leads & end.hand), 2);
      ranked.push_back({5 * (size(end.hand) + end.unseen_draws) + options + 2 * uniform(random), end});
    }
    const auto merit = &std::pair<float, Spot>::first;
    std::ranges::nth_element(ranked, ranked.begin() + PROMISING, std::greater{}, merit);
    std::shuffle(ranked.begin() + PROMISING, ranked.end(), random);
    ends.resize(PROMISING + AT_RANDOM);
    for (size_t i = 0; i < ends.size(); i++) ends[i] = ranked[i].second;
  }

  Spot choose_by_network(const Table& table, const Spot& start) {
    shortlist();
    const Setting setting = table.setting(tables.clue_weights);
    const Forecast worth = stakes(tables.race, table);
    const bool duel = start.seats == 2;
    if (ends.empty() && !duel) ends.push_back(start.giving_up());

    Spot best = start.giving_up();
    Forecast best_forecast{};
    float best_chance = -1;
    if (duel) {
      const Mask scored = qualifying(start.rule, start.palettes[1]);
      const int conceded = points(start.rule, start.palettes[1]);
      best_forecast = certain(1, conceded, setting.needs[1]);
      best_chance = stake(tables.race, table, table.after(table.mover), conceded, size(scored));
      if (best_chance == 0) best_chance = -1;
    }
    std::vector<float> chances, round_chances;
    for (const Spot& end : ends) {
      const Forecast forecast = Pass(weights, describe(setting, end), end.out, end.seats).forecast;
      chances.push_back(forecast.dot(worth));
      round_chances.push_back(std::reduce(&forecast[0], &forecast[RESULTS_A_SEAT]));
      if (chances.back() > best_chance) best = end, best_forecast = forecast, best_chance = chances.back();
    }

    // Exploring mostly tries the better of two random turns, and often plays on where it would give up.
    const Spot favourite = best;
    if (!ends.empty() && uniform(random) < (best.out && temper == SHREWD ? 2 : 1) * EXPLORE) {
      const int one = below(random, ends.size()), other = below(random, ends.size());
      best = ends[chances[one] > chances[other] ? one : other];
    } else if (!ends.empty() && temper != SHREWD) {
      const auto& merits = temper == STUBBORN ? chances : round_chances;
      best = ends[std::max_element(merits.begin(), merits.end()) - merits.begin()];
    }
    const bool explored = best != favourite;
    Step step{{describe(setting, best), best.out, best.seats, {}, worth}, table.order(), {},
              !(best.out && duel), explored};
    for (int i = 0; i < start.seats * RESULTS_A_SEAT; i++) step.best[by_seat(step, i)] = best_forecast[i];
    steps[table.mover].push_back(step);
    learn_clues(table, setting.hands[1]);
    return best;
  }

  static int by_seat(const Step& step, int result) {
    return step.order[result / RESULTS_A_SEAT] * RESULTS_A_SEAT + result % RESULTS_A_SEAT;
  }

  void learn_clues(const Table& table, const Belief& belief) {
    const int seat = table.after(table.mover);
    const Mask unseen = table.unseen(table.mover);
    for (const Clue& clue : table.clues_about(seat)) {
      float surprise = size(clue.cards & unseen & table.hands[seat]);
      for (int card : Each{clue.cards & unseen}) surprise -= belief.chance[card];
      tables.clue_weights[clue.kind] += CLUE_RATE * clue.force * surprise;
    }
  }

  // TD(lambda), backwards from the round's result; the trace is cut where a turn was only a trial.
  void learn_round(const Forecast& result) {
    for (auto& own : steps) {
      Forecast later = result;
      for (auto step = own.rbegin(); step != own.rend(); step++) {
        for (int i = 0; i < step->example.seats * RESULTS_A_SEAT; i++)
          step->example.target[i] = later[by_seat(*step, i)];
        if (step->scored) examples.push_back(step->example);
        for (int i = 0; i < RESULTS; i++)
          later[i] = std::lerp(step->best[i], later[i], step->explored ? 0 : LAMBDA);
      }
      own.clear();
    }
  }
};
