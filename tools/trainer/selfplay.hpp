// Plays games, and turns the network's own turns into examples to learn from.
#pragma once
#include "opponents.hpp"
#include "race.hpp"

// All that is learned. A model file is this struct's bytes.
struct Model {
  Weights weights;
  Race race;
  ClueWeights clue_weights{};
};

enum Style { NETWORK, MONTE_CARLO, CHEAPEST, RANDOM };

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
  Model& model;
  Random& random;
  std::array<Style, 4> styles;
  std::vector<Example>* examples = nullptr;  // set to explore and learn; unset to play as well as possible
  float rate = 0;                            // for the race
  bool stubborn = false;                     // like most people, nobody gives up on purpose

  static constexpr float EXPLORE = 0.08f, LAMBDA = 0.3f, CLUE_RATE = 5e-4f;

  // One choice by the network. `best` is the forecast for the turn it liked most, by seat, not turn order.
  struct Step {
    Example example;
    std::array<int, 4> order;
    Forecast best;
    bool scored, explored;
  };
  std::array<std::vector<Step>, 4> steps{};
  std::vector<Spot> ends{};

  Shares play(Table table) {
    const bool level = std::count(styles.begin(), styles.end(), NETWORK) == 4;
    for (;; table.deal()) {
      const Scores before = table.scores;
      const int spare = table.spare();
      while (table.still_in() > 1) take_turn(table);
      const int winner = table.mover;
      if (examples)
        learn_round(certain(winner, points(table.rule, table.palettes[winner]),
                            table.rules.target() - before[winner]));
      table.score();
      const Shares shares = model.race.chances(table.rules, table.scores, table.spare());
      if (examples && level && table.rules.scoring)
        model.race.learn(table.rules, before, spare, shares, 30 * rate);
      if (table.over()) return shares;
    }
  }

  void take_turn(Table& table) {
    const Spot start = table.spot();
    ends.clear();
    Turns{table.rules, ends}.from_start(start);
    Spot end = choose(table, start);
    if (end.blind) {
      table.apply(end);
      Spot seen = table.spot();
      seen.played = end.played;
      ends.clear();
      Turns{table.rules, ends}.finish(seen);
      end = choose(table, seen);
      if (!end.out) table.apply(end), end.draws++;
    } else if (!end.out) {
      table.apply(end);
    }
    if (end.out) table.knock_out(start);
    else add_clues(table.clues[table.mover], table.rules, start, end);
    table.mover = table.after(table.mover);
  }

  Spot choose(const Table& table, const Spot& start) {
    const Style style = styles[table.mover];
    if (style == NETWORK) return choose_by_network(table, start);
    if (ends.empty()) return start.giving_up();
    cheapest_first(ends);
    if (style == RANDOM) return ends[below(random, ends.size())];
    return ends[style == CHEAPEST ? 0 : monte_carlo(table, ends, 50, random)];
  }

  Spot choose_by_network(const Table& table, const Spot& start) {
    const Setting setting = table.setting(model.clue_weights);
    const Forecast worth = stakes(model.race, table);
    const bool duel = start.seats == 2;
    if (ends.empty() && !duel) ends.push_back(start.giving_up());

    Spot best = start.giving_up();
    Forecast best_forecast{};
    float best_chance = -1;
    if (duel) {
      const Mask scored = qualifying(start.rule, start.palettes[1]);
      const int conceded = points(start.rule, start.palettes[1]);
      best_forecast = certain(1, conceded, setting.needs[1]);
      best_chance = stake(model.race, table, table.after(table.mover), conceded, size(scored));
      if (best_chance == 0) best_chance = -1;
    }
    std::vector<float> chances;
    for (const Spot& end : ends) {
      const Forecast forecast = Pass(model.weights, describe(setting, end), end.out, end.seats).forecast;
      chances.push_back(forecast.dot(worth));
      if (chances.back() > best_chance) best = end, best_forecast = forecast, best_chance = chances.back();
    }
    if (!examples) return best;

    // Exploring mostly tries the better of two random turns, and often plays on where it would give up.
    bool explored = !ends.empty() && best.out && stubborn;
    if (explored) {
      best = ends[std::max_element(chances.begin(), chances.end()) - chances.begin()];
    } else if (!ends.empty() && uniform(random) < (best.out ? 2 : 1) * EXPLORE) {
      explored = true;
      const int one = below(random, ends.size()), other = below(random, ends.size());
      best = ends[chances[one] > chances[other] ? one : other];
    }
    Step step{{describe(setting, best), best.out, best.seats, {}, worth}, table.order(), {},
              !(best.out && duel), explored};
    for (int i = 0; i < start.seats * RESULTS_A_SEAT; i++) step.best[by_seat(step, i)] = best_forecast[i];
    steps[table.mover].push_back(step);
    learn_clues(table, setting.next_hand);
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
      model.clue_weights[clue.kind] += CLUE_RATE * clue.force * surprise;
    }
  }

  // TD(lambda), backwards from the round's result; the trace is cut where a turn was only a trial.
  void learn_round(const Forecast& result) {
    for (auto& own : steps) {
      Forecast later = result;
      for (auto step = own.rbegin(); step != own.rend(); step++) {
        for (int i = 0; i < step->example.seats * RESULTS_A_SEAT; i++)
          step->example.target[i] = later[by_seat(*step, i)];
        if (step->scored) examples->push_back(step->example);
        for (int i = 0; i < RESULTS; i++)
          later[i] = std::lerp(step->best[i], later[i], step->explored ? 0 : LAMBDA);
      }
      own.clear();
    }
  }
};
