// Replays games from test_trainer.py on the trainer's table, and prints what it sees at each choice as JSON.
//
//   twin MODEL < games
#include <fstream>
#include <iostream>

#include "selfplay.hpp"

template <class T>
T read() {
  T value{};
  std::cin >> value;
  return value;
}

void print(const char* name, const auto& values, int count) {
  std::cout << '"' << name << "\":[";
  for (int i = 0; i < count; i++) std::cout << (i ? "," : "") << +values[i];
  std::cout << "],";
}

// Python's `spot_key` writes the same.
std::string key(const Spot& spot) {
  std::string text = std::to_string(spot.hand);
  for (int seat = 0; seat < spot.seats; seat++) text += "," + std::to_string(spot.palettes[seat]);
  for (int part : {spot.rule, spot.drawable, spot.deck_top[0], spot.unseen_draws, int(spot.blind)})
    text += "," + std::to_string(part);
  return text;
}

Spot report(const Model& model, const Table& table, const Spot& start, const std::vector<Spot>& ends) {
  const auto wanted = read<std::string>();
  const auto played = read<Mask>();
  Spot chosen = start.giving_up();
  std::cout << "{\"ends\":[";
  for (const Spot& end : ends) {
    std::cout << (&end == &ends[0] ? "\"" : ",\"") << key(end) << '"';
    if (key(end) == wanted && end.played == played) chosen = end;
  }
  std::cout << "],";
  const Features features = describe(table.setting(model.tables.clue_weights), chosen);
  const Pass pass(model.weights, features, chosen.out, chosen.seats);
  print("index", features.index, features.count), print("value", features.value, features.count);
  print("scores", table.scores, table.rules.players);
  std::cout << "\"game_chance\":" << pass.forecast.dot(stakes(model.tables.race, table)) << "}\n";
  return chosen;
}

int main(int, char** arguments) {
  static Model model;
  std::ifstream(arguments[1], std::ios::binary).read(reinterpret_cast<char*>(&model), MODEL_BYTES);
  std::vector<Spot> ends;
  Rules rules;
  while (std::cin >> rules.players >> rules.scoring >> rules.bank >> rules.draw >> rules.actions) {
    // A shuffle is given as an order for all the cards, so the trainer must know which of them to include.
    std::vector<std::array<int, CARDS>> orders(read<int>());
    for (auto& depths : orders)
      for (int& depth : depths) std::cin >> depth;
    size_t shuffles = 0;
    Table table(rules, [&](std::vector<int>& deck) {
      std::ranges::sort(deck, std::greater{}, [&](int card) { return orders.at(shuffles)[card]; });
      shuffles++;
    });
    for (;; table.deal()) {
      while (table.still_in() > 1)
        table.take_turn(ends, [&](const Spot& start) { return report(model, table, start, ends); });
      table.score();
      if (table.over()) break;
    }
    std::cout << '{';
    print("shares", model.tables.race.chances(rules, table.scores, table.spare()), rules.players);
    print("scores", table.scores, rules.players);
    std::cout << "\"banked\":" << table.banked << "}\n";
  }
}
