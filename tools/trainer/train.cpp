// Trains the bots' model by self-play, on every core. tools/train.py builds and runs this.
//
//   train FROM TO EXAMPLES FIRST_RATE LAST_RATE SPARRING SEED
//
// FROM and TO are files of a Model's floats. SPARRING is the share of basic duels played against monte-carlo.
// TO is rewritten as training goes on, and can be used at any time.
#include <omp.h>

#include <atomic>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>

#include "selfplay.hpp"

// Training alternates between playing a pool of new examples and learning from the latest pools.
constexpr size_t BATCH = 1024, POOL = 32 * BATCH, MEMORY = 24 * POOL;
constexpr size_t REUSE = 3;  // making an example costs far more than learning from it
constexpr size_t POOLS_A_CHECKPOINT = 8;
constexpr float STAKE_WEIGHT = 8;

// The weights that learn jitter about. Their running average plays better, so it plays and is saved.
constexpr float AVERAGING = 1.f / 24;

// Every rule set and table size, the commonest and the hardest most often.
Rules pick_rules(Random& random) {
  const int players = uniform(random) < 0.42f ? 2 : 3 + (uniform(random) < 0.6f);
  const bool plain = uniform(random) < (players == 2 ? 0.82f : 0.97f);
  const bool scoring = uniform(random) < 0.7f;
  if (plain) return {players, scoring, uniform(random) < 0.05f, false, false};
  return {players, scoring, uniform(random) < 0.85f, uniform(random) < 0.9f, uniform(random) < 0.7f};
}

std::array<Style, 4> pick_styles(Random& random, const Rules& rules, float sparring) {
  const float roll = uniform(random);
  // Monte-carlo plays the basic game, and at a fuller table it is too slow for what it teaches.
  if (rules.actions || rules.draw || rules.players > 2) sparring = 0;
  const Style style = roll < sparring ? MONTE_CARLO
                      : roll < 0.92f  ? NETWORK
                      : roll < 0.99f  ? CHEAPEST
                                      : RANDOM;
  std::array<Style, 4> styles{style, style, style, style};
  styles[below(random, rules.players)] = NETWORK;
  return styles;
}

Temper pick_temper(Random& random, const Rules& rules) {
  const float roll = uniform(random);
  if (rules.actions || rules.draw) return roll < 0.35f ? STUBBORN : SHREWD;
  return roll < 0.55f ? SCORE_BLIND : roll < 0.75f ? STUBBORN : SHREWD;
}

// Cross-entropy, plus the squared error of the game chance, which is what the choice of turn rests on.
float add_gradient(Weights& gradient, const Weights& weights, const Example& example) {
  const Pass pass(weights, example.features, example.first_seat, example.seats);
  const float chance = pass.forecast.dot(example.stakes), miss = chance - example.target.dot(example.stakes);
  const float swing = 0.05f + example.stakes[3] - example.stakes[RESULTS_A_SEAT + 3];
  const float pull = STAKE_WEIGHT * miss / (swing * swing + 0.01f);
  Forecast error;
  for (int i = 0; i < RESULTS; i++)
    error[i] = pass.forecast[i] - example.target[i] + pull * pass.forecast[i] * (example.stakes[i] - chance);
  backward(gradient, weights, example.features, pass, error);
  return pull * miss / STAKE_WEIGHT;
}

struct Trainer {
  Model model;
  Weights learning;
  Adam adam{};
  Random random;
  std::vector<Weights> gradients = std::vector<Weights>(omp_get_max_threads());
  std::vector<Example> memory = std::vector<Example>(MEMORY);
  std::atomic<size_t> made = 0;

  // Each thread tunes its own copy of the tables, and the copies are then averaged in.
  void play_pool(float sparring) {
    const size_t enough = made + POOL;
    const uint64_t seed = random();
    std::vector<Tables> tuned(gradients.size(), model.tables);
#pragma omp parallel
    {
      Random own(seed + omp_get_thread_num());
      std::vector<Example> examples;
      while (made < enough) {
        const Rules rules = pick_rules(own);
        Match{model.weights, tuned[omp_get_thread_num()], own, pick_styles(own, rules, sparring),
              pick_temper(own, rules), examples}
            .play({rules, shuffler(own())});
        size_t slot = made.fetch_add(examples.size());
        for (const Example& example : examples) memory[slot++ % MEMORY] = example;
        examples.clear();
      }
    }
    for (size_t i = 1; i < tuned.size(); i++) move_towards(tuned[0], tuned[i], 1.f / (i + 1));
    move_towards(model.tables, tuned[0], 0.25f);
  }

  // Returns the mean loss.
  double learn(float rate) {
    double loss = 0;
    std::array<int, BATCH> picks;
    for (size_t batch = 0; batch < REUSE * POOL / BATCH; batch++) {
      for (int& pick : picks) pick = below(random, std::min<size_t>(made, MEMORY));
#pragma omp parallel for schedule(dynamic, 32) reduction(+ : loss)
      for (int pick : picks) {
        const Example example = memory[pick];
        loss += add_gradient(gradients[omp_get_thread_num()], learning, example);
      }
      adam.step(learning, gradients, rate);
    }
    move_towards(model.weights, learning, AVERAGING);
    return loss / (REUSE * POOL);
  }

  // Renamed into place, so that a reader never meets half a file.
  void save(const std::string& path) const {
    std::ofstream(path + ".part", std::ios::binary).write(reinterpret_cast<const char*>(&model), MODEL_BYTES);
    std::filesystem::rename(path + ".part", path);
  }
};

int main(int count, char** arguments) {
  if (count != 8)
    return std::fputs("usage: train FROM TO EXAMPLES FIRST_RATE LAST_RATE SPARRING SEED\n", stderr), 2;
  const std::string from = arguments[1], to = arguments[2];
  const size_t pools = std::ceil(std::stod(arguments[3]) / POOL);
  const float first_rate = std::stof(arguments[4]), last_rate = std::stof(arguments[5]);
  const float sparring = std::stof(arguments[6]);

  static Trainer trainer;
  trainer.random.seed(std::stoull(arguments[7]));
  std::ifstream file(from, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(&trainer.model), MODEL_BYTES) || file.peek() != EOF)
    return std::fprintf(stderr, "%s is not a model of this trainer's shape\n", from.c_str()), 2;
  trainer.learning = trainer.model.weights;

  for (size_t pool = 1; pool <= pools; pool++) {
    const float warming_up = std::min(1.f, pool / 8.f);
    trainer.play_pool(sparring);
    const double loss = trainer.learn(warming_up * std::lerp(first_rate, last_rate, float(pool) / pools));
    if (pool % POOLS_A_CHECKPOINT == 0 || pool == pools) {
      trainer.save(to);
      std::printf("%zu %.4f\n", pool * POOL, loss);
      std::fflush(stdout);
    }
  }
}
