// The chance of winning the game from a score line. Twin of red7core/bots/expert/race.py.
#pragma once
#include "network.hpp"

constexpr int HORIZONS = 7, RACES = 3 * 2 * HORIZONS, NEED_STEP = 5, NEED_KNOTS = 10;
using Scores = std::array<int, 4>;
using Shares = std::array<float, 4>;

// Each player's share of the win goes with exp(form), and form depends on the points still needed.
struct Race {
  std::array<std::array<float, NEED_KNOTS>, RACES> form;

  static int kind(const Rules& rules, int spare) {
    return ((rules.players - 2) * 2 + rules.draw) * HORIZONS + (rules.bank ? std::min(spare / 3, 6) : 6);
  }

  Shares chances(const Rules& rules, const Scores& scores, int spare) const {
    const int best = *std::max_element(scores.begin(), scores.end());
    Shares shares{};
    float total = 0;
    for (int seat = 0; seat < rules.players; seat++) {
      if (best >= rules.target() || spare < 0) {
        shares[seat] = scores[seat] == best;
      } else {
        const int need = rules.target() - scores[seat];
        const float* knot = &form[kind(rules, spare)][need / NEED_STEP];
        shares[seat] = std::exp(std::lerp(knot[0], knot[1], need % NEED_STEP / float(NEED_STEP)));
      }
      total += shares[seat];
    }
    for (float& share : shares) share /= total;
    return shares;
  }

  void learn(const Rules& rules, const Scores& scores, int spare, const Shares& later, float rate) {
    const Shares now = chances(rules, scores, spare);
    for (int seat = 0; seat < rules.players; seat++) {
      const int need = rules.target() - scores[seat];
      const float upper = need % NEED_STEP / float(NEED_STEP), step = rate * (later[seat] - now[seat]);
      float* knot = &form[kind(rules, spare)][need / NEED_STEP];
      knot[0] += step * (1 - upper), knot[1] += step * upper;
    }
  }
};

// The forecast that is sure of one result.
inline Forecast certain(int winner, int points, int need) {
  Forecast forecast{};
  float* results = &forecast[winner * RESULTS_A_SEAT];
  if (points >= need) return results[ENOUGH] = 1, forecast;
  points = std::clamp(points, KNOTS.front(), KNOTS.back());
  int knot = 0;
  while (KNOTS[knot + 1] < points) knot++;
  results[knot + 1] = float(points - KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot]);
  results[knot] = 1 - results[knot + 1];
  return forecast;
}
