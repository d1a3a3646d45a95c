// A three-layer network, trained by Adam, that forecasts who wins the round and with how many points.
#pragma once
#include <cstring>
#include <random>

#include "features.hpp"

constexpr int WIDE = 128, NARROW = 64;
constexpr std::array<int, 7> KNOTS{1, 4, 7, 11, 16, 23, 34};  // a score is shared between its two neighbours
constexpr int ENOUGH = KNOTS.size(), RESULTS_A_SEAT = ENOUGH + 1, RESULTS = 4 * RESULTS_A_SEAT;

// Left to itself, gcc adds rows a float at a time, and training takes twice as long.
// A vector that is wider than the processor's own is slower still.
using Vector [[gnu::vector_size(__BIGGEST_ALIGNMENT__), gnu::may_alias]] = float;
constexpr int LANES = sizeof(Vector) / sizeof(float);

template <int N>
struct alignas(Vector) Row : std::array<float, N> {
  void add(const Row& other, float times) {
#pragma GCC unroll 16
    for (int i = 0; i < N / LANES; i++)
      reinterpret_cast<Vector*>(this)[i] += reinterpret_cast<const Vector*>(&other)[i] * times;
  }
  float dot(const Row& other) const {
    float sum = 0;
    for (int i = 0; i < N; i++) sum += (*this)[i] * other[i];
    return sum;
  }
  // Calls `visit` for each positive entry, found without a branch per entry.
  template <class Visit>
  void each_active(Visit visit) const {
    int active[N], count = 0;
    for (int i = 0; i < N; i++) active[count] = i, count += (*this)[i] > 0;
    for (int i = 0; i < count; i++) visit(active[i]);
  }
};
using Forecast = Row<RESULTS>;

// The last row of each layer is its bias.
struct Weights {
  std::array<Row<WIDE>, INPUTS + 1> first;
  std::array<Row<NARROW>, WIDE + 1> second;
  std::array<Forecast, NARROW + 1> third;
  float* flat() { return first[0].data(); }
};
constexpr int PARAMETERS = sizeof(Weights) / sizeof(float);

struct Pass {
  Row<WIDE> wide;
  Row<NARROW> narrow;
  Forecast forecast;

  // Only the seats from `first_seat` up to `seats` can win.
  Pass(const Weights& weights, const Features& features, int first_seat, int seats) {
    Row<WIDE> sum = weights.first.back();
    for (int i = 0; i < features.count; i++)
      sum.add(weights.first[features.index[i]], features.value[i] * (1.f / UNIT));
    wide = sum;
    Row<NARROW> next = weights.second.back();
    wide.each_active([&](int unit) { next.add(weights.second[unit], wide[unit]); });
    narrow = next;
    Forecast logits = weights.third.back();
    narrow.each_active([&](int unit) { logits.add(weights.third[unit], narrow[unit]); });
    float total = 0;
    for (int i = 0; i < RESULTS; i++) forecast[i] = std::exp(std::clamp(logits[i], -40.f, 40.f));
    for (int i = 0; i < RESULTS; i++)
      total += forecast[i] *= (i >= first_seat * RESULTS_A_SEAT) & (i < seats * RESULTS_A_SEAT);
    for (float& share : forecast) share /= total;
  }
};

struct Learner {
  Weights gradient{}, momentum{}, variance{};

  void backward(const Weights& weights, const Features& features, const Pass& pass, const Forecast& error) {
    Row<NARROW> narrow{};
    Row<WIDE> wide{};
    gradient.third.back().add(error, 1);
    pass.narrow.each_active([&](int unit) {
      gradient.third[unit].add(error, pass.narrow[unit]);
      narrow[unit] = weights.third[unit].dot(error);
    });
    gradient.second.back().add(narrow, 1);
    pass.wide.each_active([&](int unit) {
      gradient.second[unit].add(narrow, pass.wide[unit]);
      wide[unit] = weights.second[unit].dot(narrow);
    });
    gradient.first.back().add(wide, 1);
    for (int i = 0; i < features.count; i++)
      gradient.first[features.index[i]].add(wide, features.value[i] * (1.f / UNIT));
  }

  void step(Weights& weights, float rate) {
    float* __restrict weight = weights.flat();
    float *__restrict slope = gradient.flat(), *__restrict mean = momentum.flat();
    float* __restrict square = variance.flat();
    for (int i = 0; i < PARAMETERS; i++) {
      mean[i] += 0.1f * (slope[i] - mean[i]);
      square[i] += 0.005f * (slope[i] * slope[i] - square[i]);
      weight[i] -= rate * (mean[i] / std::sqrt(square[i] + 1e-4f) + 0.02f * weight[i]);
      slope[i] = 0;
    }
  }
};

inline void randomise(Weights& weights, std::mt19937_64& random) {
  auto fill = [&](auto& layer, float spread) {
    for (auto& row : layer)
      for (float& weight : row) weight = std::normal_distribution<float>(0, spread)(random);
  };
  fill(weights.first, 0.04f), fill(weights.second, 0.08f), fill(weights.third, 0.05f);
}
