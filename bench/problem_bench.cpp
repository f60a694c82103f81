// The prover on the VCT problems of lfz084/renju, with every proof verified.
// Usage: problem_bench FOLDER-OF-ITS-JSON-FILES [vct|win] [EVERY-NTH] [MS] [MS-OF-A-SECOND-TRY]

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "programs/exit.hpp"
#include "rules/notation.hpp"
#include "rules/symmetry.hpp"
#include "solver/forced_win.hpp"
#include "solver/verify.hpp"
#include "support/cases.hpp"

namespace stonelens::test {
namespace {

using nlohmann::json;
using Seconds = std::chrono::duration<double>;

/// Such as "H8I9", where A0 is a pass.
std::vector<std::optional<Point>> points_in(const std::string& text) {
  std::vector<std::optional<Point>> points;
  for (std::size_t at = 0, digits = 0; at + 1 < text.size(); at += 1 + digits) {
    const Point point(std::tolower(text[at]) - 'a',
                      Size().height - std::stoi(text.substr(at + 1), &digits));
    points.push_back(Size().contains(point) ? std::optional(point) : std::nullopt);
  }
  return points;
}

Position position_of(const json& puzzle) {
  Position position({.rule = puzzle.value("rule", 2) == 0 ? Rule::Freestyle : Rule::Renju});
  for (const std::string field : {"stones", "blackStones", "whiteStones"}) {
    Side side = field == "whiteStones" ? Side::White : Side::Black;
    for (const auto& point : points_in(puzzle.value(field, ""))) {
      if (point) position.board.set(*point, stone_of(side));
      if (field == "stones") side = opponent(side);
    }
  }
  position.turn = puzzle.value("side", 1) == 1 ? Side::Black : Side::White;
  return position;
}

/// With the set's corrections, and without repeats under a symmetry.
std::vector<std::pair<std::string, Position>> problems_in(const std::filesystem::path& folder) {
  constexpr int kVctMode = 64;
  const json corrections = json::parse(file_bytes(folder / "upPuzzles.json"));
  std::vector<std::pair<std::string, Position>> problems;
  const std::filesystem::directory_iterator listing(folder);
  for (const auto& file : std::set<std::filesystem::path>(begin(listing), end(listing))) {
    json set = json::parse(file_bytes(file), nullptr, false);
    if (!set.contains("puzzles")) continue;
    const json usual = set.value("defaultSettings", json::object());
    for (const json& correction : corrections) {
      if (correction["title"] != usual.value("title", "")) continue;
      for (const json& each : correction["puzzles"])
        set["puzzles"][each["index"].get<std::size_t>() - 1].update(each["puzzle"]);
    }
    for (std::size_t index = 0; index < set["puzzles"].size(); ++index) {
      json puzzle = usual;
      puzzle.update(set["puzzles"][index]);
      if (puzzle.value("mode", 0) != kVctMode || puzzle.value("size", Size().width) != Size().width)
        continue;
      const Position position = position_of(puzzle);
      const bool is_repeat = std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
        const Board turned = symmetry(position.board);
        return std::ranges::any_of(problems, [&](const auto& known) {
          return known.second.board == turned && known.second.turn == position.turn;
        });
      });
      if (!is_repeat)
        problems.emplace_back(fmt::format("{} {}", file.stem().string(), index + 1), position);
    }
  }
  return problems;
}

int run(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto word = [&](std::size_t index, const char* usual) {
    return index < words.size() ? words[index] : usual;
  };
  const auto problems = problems_in(words.at(0));
  const auto kind = word(1, "vct") == "win" ? solver::WinKind::Any : solver::WinKind::Vct;
  const std::chrono::milliseconds time(std::stoi(word(3, "1000")));
  std::map<std::string, int> counts;
  int false_proofs = 0;
  Seconds searching{};
  Seconds verifying{};
  for (std::size_t i = 0; i < problems.size(); i += std::stoul(word(2, "1"))) {
    const auto& [name, position] = problems[i];
    solver::WinSearch search = find_win(position, kind, {.time = time});
    const bool is_late = search.verdict == solver::Verdict::OutOfBudget && words.size() > 4;
    if (is_late)
      search = find_win(position, solver::WinKind::Any,
                        {.time = std::chrono::milliseconds(std::stoi(words[4]))});
    searching += search.effort.time;
    std::string result = search.verdict == solver::Verdict::None ? "none" : "unknown";
    if (search.proof) {
      const auto start = std::chrono::steady_clock::now();
      result = verify(*search.proof) ? "FALSE PROOF" : "proven";
      verifying += std::chrono::steady_clock::now() - start;
    }
    if (is_late)
      result += search.proof && search.kind == solver::WinKind::Any ? " later with quiet moves"
                                                                    : " later";
    false_proofs += static_cast<int>(result.starts_with("FALSE"));
    ++counts[result];
    if (result == "proven") continue;
    fmt::print("{}: {}: --black \"{}\" --white \"{}\" --turn {}\n", result, name,
               to_string(position.board.find(Cell::Black), Size()),
               to_string(position.board.find(Cell::White), Size()), to_string(position.turn));
  }
  fmt::print("Of {} problems:", problems.size());
  for (const auto& [result, count] : counts) fmt::print(" {} {},", count, result);
  fmt::print(" in {:.1f} s, and {:.1f} s to verify\n", searching.count(), verifying.count());
  return false_proofs > 0 ? programs::kBadInput : programs::kAnswered;
}

}  // namespace
}  // namespace stonelens::test

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("problem_bench", stonelens::test::run, argc, argv);
}
