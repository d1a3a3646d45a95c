// Trains the bots' model by self-play. tools/train.py builds and runs this.
//
//   train FROM TO EXAMPLES FIRST_RATE LAST_RATE SPARRING SEED
//
// FROM is a model file, or "new". SPARRING is the share of games played against monte-carlo.
#include <cstdio>
#include <fstream>
#include <string>

#include "selfplay.hpp"

constexpr size_t BATCH = 1024, POOL = 32 * BATCH;
constexpr size_t MEMORY = 16 * POOL, REUSE = 3;  // making an example costs far more than learning from it
constexpr float STAKE_WEIGHT = 8;

// Every rule set and table size, the commonest most often.
Rules pick_rules(Random& random) {
  const int players = uniform(random) < 0.62f ? 2 : 3 + below(random, 2);
  const bool plain = uniform(random) < 0.86f;
  const bool scoring = uniform(random) < 0.33f;  // a game with scoring lasts many rounds
  if (plain) return {players, scoring, uniform(random) < 0.05f, false, false};
  return {players, scoring, uniform(random) < 0.75f, uniform(random) < 0.85f, uniform(random) < 0.5f};
}

std::array<Style, 4> pick_styles(Random& random, const Rules& rules, float sparring) {
  const float roll = uniform(random);
  if (rules.actions || rules.draw) sparring = 0;  // monte-carlo plays the basic game
  else if (rules.players > 2) sparring /= 4;      // and is slow at a full table
  const Style style = roll < sparring ? MONTE_CARLO
                      : roll < 0.89f  ? NETWORK
                      : roll < 0.99f  ? CHEAPEST
                                      : RANDOM;
  std::array<Style, 4> styles{style, style, style, style};
  styles[below(random, rules.players)] = NETWORK;
  return styles;
}

// Cross-entropy, plus the squared error of the game chance, which is what the choice of turn rests on.
float learn(Learner& learner, const Weights& weights, const Example& example) {
  const Pass pass(weights, example.features, example.first_seat, example.seats);
  const float chance = pass.forecast.dot(example.stakes), miss = chance - example.target.dot(example.stakes);
  const float swing = 0.05f + example.stakes[3] - example.stakes[RESULTS_A_SEAT + 3];
  const float pull = STAKE_WEIGHT * miss / (swing * swing + 0.01f);
  Forecast error;
  for (int i = 0; i < RESULTS; i++)
    error[i] = pass.forecast[i] - example.target[i] + pull * pass.forecast[i] * (example.stakes[i] - chance);
  learner.backward(weights, example.features, pass, error);
  return pull * miss / STAKE_WEIGHT;
}

int main(int count, char** arguments) {
  if (count != 8)
    return std::fputs("usage: train FROM TO EXAMPLES FIRST_RATE LAST_RATE SPARRING SEED\n", stderr), 2;
  const std::string from = arguments[1], to = arguments[2];
  const double wanted = std::stod(arguments[3]);
  const float first_rate = std::stof(arguments[4]), last_rate = std::stof(arguments[5]);
  const float sparring = std::stof(arguments[6]);
  Random random(std::stoull(arguments[7]));

  static Model model;
  static Learner learner;
  if (from == "new") randomise(model.weights, random);
  else if (!std::ifstream(from, std::ios::binary).read(reinterpret_cast<char*>(&model), sizeof model))
    return std::fprintf(stderr, "%s is not a model file\n", from.c_str()), 2;

  std::vector<Example> examples;
  std::vector<Example> memory(MEMORY);
  size_t made = 0;
  double loss = 0;
  for (size_t pools = 1; (pools - 1) * POOL < wanted; pools++) {
    const float warmth = std::min(1.f, pools / 8.f);
    const float rate = warmth * std::lerp(first_rate, last_rate, float(pools * POOL / (wanted + POOL)));
    examples.clear();
    while (examples.size() < POOL) {
      const Rules rules = pick_rules(random);
      Match{model, random, pick_styles(random, rules, sparring), &examples, rate, uniform(random) < 0.6f}
          .play({rules, random()});
    }
    for (const Example& example : examples) memory[made++ % MEMORY] = example;
    for (size_t i = 1; i <= REUSE * POOL; i++) {
      const Example example = memory[below(random, std::min(made, MEMORY))];
      loss += learn(learner, model.weights, example) / REUSE;
      if (i % BATCH == 0) learner.step(model.weights, rate);
    }
    if (pools % 64 == 0 || pools * POOL >= wanted) {
      loss /= POOL * ((pools - 1) % 64 + 1);
      std::printf("%.1f million examples, loss %.4f\n", pools * POOL / 1e6, loss);
      std::fflush(stdout);
      std::ofstream(to, std::ios::binary).write(reinterpret_cast<char*>(&model), sizeof model);
      loss = 0;
    }
  }
}
