// A three-layer network, trained by Adam, that forecasts who wins the round and with how many points.
#pragma once
#include <vector>

#include "features.hpp"

constexpr int WIDE = 256, NARROW = 64;
constexpr std::array<int, 7> KNOTS{1, 4, 7, 11, 16, 23, 34};  // a score is shared between its two neighbours
constexpr int ENOUGH = KNOTS.size(), RESULTS_A_SEAT = ENOUGH + 1, RESULTS = 4 * RESULTS_A_SEAT;

// Left to itself, gcc adds rows a float at a time, and training takes twice as long.
// A vector is as wide as the processor's own, on x86 and on Arm alike.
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

// The first layer is stored in strips that are narrow enough for a sum to stay in the processor's registers.
constexpr int STRIP = 64, STRIPS = WIDE / STRIP;
struct WideRow : Row<WIDE> {
  Row<STRIP>& strip(int which) { return reinterpret_cast<Row<STRIP>*>(this)[which]; }
};

// The last row of each layer is its bias.
struct Weights {
  std::array<std::array<Row<STRIP>, INPUTS + 1>, STRIPS> first;
  std::array<Row<NARROW>, WIDE + 1> second;
  std::array<Forecast, NARROW + 1> third;
};

// Blends two structs that hold nothing but floats.
template <class Floats>
void move_towards(Floats& from, const Floats& to, float share) {
  float* values = reinterpret_cast<float*>(&from);
  for (size_t i = 0; i < sizeof from / sizeof(float); i++)
    values[i] += share * (reinterpret_cast<const float*>(&to)[i] - values[i]);
}

// One run through the network.
struct Pass {
  WideRow wide;
  Row<NARROW> narrow;
  Forecast forecast;

  // Only the seats from `first_seat` up to `seats` can win.
  Pass(const Weights& weights, const Features& features, int first_seat, int seats) {
    for (int strip = 0; strip < STRIPS; strip++) {
      const auto& rows = weights.first[strip];
      Row<STRIP> sum = rows.back();
      for (int i = 0; i < features.count; i++)
        sum.add(rows[features.index[i]], features.value[i] * (1.f / UNIT));
      wide.strip(strip) = sum;
    }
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

inline void backward(Weights& gradient, const Weights& weights, const Features& features, const Pass& pass,
                     const Forecast& error) {
  Row<NARROW> narrow{};
  WideRow wide{};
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
  for (int strip = 0; strip < STRIPS; strip++) {
    const Row<STRIP> slope = wide.strip(strip);
    auto& rows = gradient.first[strip];
    rows.back().add(slope, 1);
    for (int i = 0; i < features.count; i++)
      rows[features.index[i]].add(slope, features.value[i] * (1.f / UNIT));
  }
}

struct Adam {
  Weights momentum, variance;

  // Takes one step by the sum of the threads' gradients, and clears them.
  void step(Weights& weights, std::vector<Weights>& gradients, float rate) {
    using Block = Row<RESULTS>;  // every layer is a whole number of these
    auto block = [](Weights& of, size_t index) -> Block& { return reinterpret_cast<Block*>(&of)[index]; };
#pragma omp parallel for schedule(dynamic, 512)
    for (size_t index = 0; index < sizeof(Weights) / sizeof(Block); index++) {
      Block slope{}, mean = block(momentum, index), square = block(variance, index);
      for (Weights& gradient : gradients) slope.add(block(gradient, index), 1), block(gradient, index) = {};
      Block& weight = block(weights, index);
      for (int i = 0; i < RESULTS; i++) {
        mean[i] += 0.1f * (slope[i] - mean[i]);
        square[i] += 0.005f * (slope[i] * slope[i] - square[i]);
        weight[i] -= rate * (mean[i] / std::sqrt(square[i] + 1e-4f) + 0.02f * weight[i]);
      }
      block(momentum, index) = mean, block(variance, index) = square;
    }
  }
};
