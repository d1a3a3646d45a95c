// Plays random rounds in the trainer, and prints each as a line of JSON, for test_network.py to replay.
// Reads the clue weights from stdin.
#include <iostream>

#include "table.hpp"

void print(const char* name, auto values, int count) {
  std::cout << '"' << name << "\":[";
  for (int i = 0; i < count; i++) std::cout << (i ? "," : "") << values[i];
  std::cout << "],";
}

int main() {
  ClueWeights weights;
  for (float& weight : weights) std::cin >> weight;
  Random random(1);
  for (int round = 0; round < 48; round++) {
    const Rules rules{2 + round % 3, bool(round & 1), bool(round & 2), bool(round & 4), bool(round & 8)};
    Table table(rules, round);
    for (int& score : table.scores) score = below(random, rules.target());
    std::cout << "{\"to_move\":" << table.mover << ',';
    print("rules", std::array{rules.scoring, rules.bank, rules.draw, rules.actions}, 4);
    print("scores", table.scores, rules.players), print("deck", table.deck.rbegin(), table.deck.size());
    print("hands", table.hands, rules.players), print("palettes", table.palettes, rules.players);
    std::cout << "\"turns\":[";
    for (; table.still_in() > 1; table.mover = table.after(table.mover)) {
      const Spot start = table.spot();
      std::vector<Spot> ends;
      Turns{rules, ends}.from_start(start);
      std::erase_if(ends, [](const Spot& end) { return end.blind; });
      const Spot end = ends.empty() ? start.giving_up() : ends[below(random, ends.size())];
      const Features features = describe(table.setting(weights), end);
      std::cout << '{';
      print("index", features.index, features.count), print("value", features.value, features.count);
      print("palettes", end.palettes, end.seats);
      print("rest", std::array<Mask, 3>{end.hand, Mask(end.rule), Mask(end.drawable)}, 3);
      std::cout << "\"out\":" << end.out << "},";
      if (end.out) table.knock_out(start);
      else table.apply(end), add_clues(table.clues[table.mover], rules, start, end);
    }
    std::cout << "null]}\n";
  }
}
