// Opens large generated files, each in a process of its own so that its peak memory can be told.

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <functional>
#include <random>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/formats.hpp"
#include "formats/move_list.hpp"
#include "formats/tree_builder.hpp"
#include "os/files.hpp"
#include "support/temp_folder.hpp"

namespace stonelens {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;
using std::filesystem::path;

constexpr std::size_t kLibraryNodes = 1'000'000;
constexpr int kGames = 150'000;
constexpr int kPlayers = 6'000;
constexpr int kTournaments = 3'000;
constexpr int kRuns = 5;

Move random_move(const formats::TreeBuilder& builder, std::mt19937& random) {
  const auto coordinate = [&] { return static_cast<int>(random() % 15); };
  while (true) {
    const Point point = {coordinate(), coordinate()};
    if (builder.board().is_empty(point)) return {kSides[builder.moves() % 2], point};
  }
}

/// Like a solver's proof: long forced lines, and a label on every move.
Study library() {
  std::mt19937 random(1);
  formats::TreeBuilder builder(Size{});
  std::vector<formats::TreeBuilder::Fork> line;
  while (builder.tree().id_count() <= kLibraryNodes) {
    if (line.size() > 20 + (random() % 60)) {
      const std::size_t depth = line.size() - 1 - (random() % 18);
      builder.return_to(line[depth]);
      line.resize(depth);
    }
    const Move move = random_move(builder, random);
    builder.tree()
        .edit_notes(builder.node())
        .marks.push_back({MarkKind::Label, *move.point, {}, fmt::format("c{}", line.size())});
    line.push_back(builder.fork());
    builder.add(move);
  }
  return {.tree = std::move(builder.tree())};
}

std::string database() {
  std::mt19937 random(1);
  std::string xml = R"(<database><rules><rule id="1" name="Soosyrv-8" category="1"/></rules>)"
                    R"(<openings><opening id="1" abbr="d4" name="Kagetsu"/></openings><players>)";
  for (int id = 1; id <= kPlayers; ++id) {
    xml += fmt::format("<player id=\"{0}\" name=\"Zoë{0}\" surname=\"Rebane{0}\"/>\n", id);
  }
  xml += "</players><tournaments>";
  for (int id = 1; id <= kTournaments; ++id) {
    xml += fmt::format(
        "<tournament id=\"{0}\" name=\"Open Championship {0}\" start=\"2020-01-02\"/>\n", id);
  }
  xml += "</tournaments><games>";
  for (int id = 1; id <= kGames; ++id) {
    formats::TreeBuilder builder(Size{});
    for (auto left = 20 + (random() % 51); left > 0; --left)
      builder.add(random_move(builder, random));
    xml += fmt::format(
        R"(<game id="{}" tournament="{}" round="3" rule="1" black="{}" white="{}" bresult="1" )"
        "opening=\"1\" alt=\"j8\" swap=\"R\">\n<move>{}</move>\n</game>\n",
        id, 1 + (id % kTournaments), 1 + (id % kPlayers), 1 + (7 * id % kPlayers),
        formats::write_moves(main_line(builder.tree()), {}));
  }
  return xml + "</games></database>\n";
}

void write(const path& file, std::string_view bytes) {
  const auto written = os::write_file_atomically(file, bytes);
  if (!written) throw std::runtime_error(written.error().message);
}

void write_as(const path& file, const std::vector<Study>& games) {
  const auto format = std::ranges::find(formats::all_formats(), file.extension().string(),
                                        &formats::Format::extension);
  write(file, (*format)->write(formats::pointers_to(games)).value().bytes);
}

void generate(const path& folder) {
  const std::vector<Study> one = {library()};
  write_as(folder / "library.lib", one);
  write_as(folder / "library.sgf", one);
  const std::string xml = database();
  write(folder / "games.rif", xml);
  write_as(folder / "games.sgf", formats::read(xml).value().games);
}

/// Work of a fixed size, which shows how fast the machine is at this moment.
Milliseconds baseline() {
  std::vector<std::uint32_t> numbers(1'000'000);
  std::ranges::generate(numbers, std::mt19937(1));
  const auto start = Clock::now();
  std::ranges::sort(numbers);
  return Clock::now() - start;
}

/// The longest wait for a reading to end, after it was cancelled at one of ten moments.
Milliseconds slowest_stop(const std::string& bytes, Milliseconds whole) {
  Milliseconds slowest{};
  for (int tenth = 0; tenth < 10; ++tenth) {
    std::jthread reader(
        [&](const std::stop_token& stop) { std::ignore = formats::read(bytes, {.stop = stop}); });
    std::this_thread::sleep_for(whole * tenth / 12);
    const auto start = Clock::now();
    reader.request_stop();
    reader.join();
    slowest = std::max<Milliseconds>(slowest, Clock::now() - start);
  }
  return slowest;
}

void measure(const path& file) {
  Milliseconds best = Milliseconds::max();
  Milliseconds best_baseline = Milliseconds::max();
  rusage usage{};
  for (int run = 0; run < kRuns; ++run) {
    const auto start = Clock::now();
    const formats::Reading reading = formats::read(os::read_file(file).value()).value();
    best = std::min<Milliseconds>(best, Clock::now() - start);
    if (run == 0) getrusage(RUSAGE_SELF, &usage);
    best_baseline = std::min(best_baseline, baseline());
  }
  fmt::print("{:<12} {:>5.1f} MB {:>7.0f} ms {:>6.1f} x {:.0f} ms {:>6.0f} MB {:>6.0f} ms\n",
             file.filename().string(), static_cast<double>(file_size(file)) / 1e6, best.count(),
             best / best_baseline, best_baseline.count(),
             static_cast<double>(usage.ru_maxrss) * 1024 / 1e6,
             slowest_stop(os::read_file(file).value(), best).count());
}

bool run_apart(const std::function<void()>& work) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    work();
    std::fflush(stdout);
    std::_Exit(EXIT_SUCCESS);
  }
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool run() {
  const test::TempFolder folder;
  if (!run_apart([&] { generate(folder.path()); })) return false;
  fmt::print("{:<12} {:>8} {:>10} {:>14} {:>9} {:>9}\n", "file", "size", "opens in", "baselines",
             "peak", "stops in");
  return std::ranges::all_of(
      std::array{"library.lib", "library.sgf", "games.rif", "games.sgf"},
      [&](const char* name) { return run_apart([&] { measure(folder / name); }); });
}

}  // namespace
}  // namespace stonelens

int main() {
  try {
    return stonelens::run() ? EXIT_SUCCESS : EXIT_FAILURE;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "formats_bench: %s\n", error.what());
    std::_Exit(EXIT_FAILURE);
  }
}
