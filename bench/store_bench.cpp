// Importing and exporting a database of a tenth of so many positions, and then of all of them.
// Usage: store_bench [HOW-MANY]

#include <chrono>
#include <random>

#include <fmt/core.h>
#include <sys/resource.h>

#include "programs/exit.hpp"
#include "store/exchange.hpp"
#include "store/yixin_db.hpp"
#include "support/lz4.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

double seconds_of(const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Of 10 to 30 stones on the middle 9x9 points.
Position random_position(std::mt19937& random) {
  Position position;
  for (auto stones = 10 + (random() % 21); stones > 0;) {
    const Point point{3 + static_cast<int>(random() % 9), 3 + static_cast<int>(random() % 9)};
    if (!position.board.is_empty(point)) continue;
    position = position.after(point);
    --stones;
  }
  return position;
}

/// In no order, which is the worst for the store's index.
std::string random_db(std::size_t count) {
  std::mt19937 random(1);
  store::RecordWriter writer;
  for (std::size_t i = 0; i < count; ++i) {
    const engine::Line line{.win_rate = static_cast<double>(random() % 100) / 100};
    writer.add(identity_of(random_position(random)).key, store::claim_of(line, 20));
  }
  return lz4_frame_of(std::move(writer).finish());
}

void measure(std::size_t count) {
  const std::string file = random_db(count);
  const TempFolder folder;
  store::Store memory(folder / store::kFileName);
  const double importing = seconds_of([&] { import_db(memory, file).value(); });
  std::mt19937 random(1);
  const Position position = random_position(random);
  const double asking = seconds_of([&] {
    for (const Point point : position.board.find(Cell::Empty))
      memory.claim(position.after(point)).value();
  });
  const double exporting = seconds_of([&] { export_db(memory).value(); });
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print(
      "{}: imported in {:.2f} s, all moves of a position in {:.1f} ms, exported in {:.2f} s, "
      "peak {:.0f} MB\n",
      to_string(memory.contents().value()), importing, 1000 * asking, exporting,
      static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
}

int run(int argc, char** argv) {
  const std::size_t count = argc > 1 ? std::stoul(argv[1]) : 1'000'000;
  for (const std::size_t positions : {count / 10, count}) measure(positions);
  return programs::kAnswered;
}

}  // namespace
}  // namespace stonelens::test

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("store_bench", stonelens::test::run, argc, argv);
}
