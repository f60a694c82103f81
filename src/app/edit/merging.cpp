#include "app/edit/merging.hpp"

#include <new>

#include "base/yield.hpp"
#include "formats/formats.hpp"
#include "study/merge.hpp"

namespace stonelens::app {

Merging::Merging(Services& services, OpenStudy& open)
    : Part(services, open), query_(executor(), Priority::Quick, merge) {}

Result<Merging::Merged> Merging::merge(const Request& request,
                                       const Work<Result<Merged>>& work) try {
  const formats::ReadOptions options{.fallback = request.study->header.rules,
                                     .file_name = request.path.filename().string(),
                                     .stop = work.stop,
                                     .progress = &work.progress.share};
  auto reading = os::read_file(request.path).and_then([&](const std::string& bytes) {
    return formats::read(bytes, options);
  });
  if (!reading) return fail(reading.error());
  std::vector<Study>& games = reading->games;
  work.progress.share = 0;
  work.progress.parts_done = 1;
  Merger merger(request.study->shared_copy());
  for (std::size_t i = 0; i < games.size() && !should_stop(work.stop); ++i) {
    const Study game = std::move(games[i]);
    if (const auto added = merger.add(game, work.stop); !added) {
      if (games.size() == 1) return fail(added.error());
      return fail(
          tr("game {number}: {problem}", "number"_a = i + 1, "problem"_a = added.error().message));
    }
    work.progress.share = static_cast<float>(i) / static_cast<float>(games.size());
  }
  // A stopped query's output is never seen.
  if (work.stop.stop_requested()) return Merged();
  return Merged{std::move(merger).finish(), games.size(), std::move(reading->warnings)};
} catch (const std::bad_alloc&) {
  return fail(tr("there is too little memory"));
}

void Merging::start(const std::filesystem::path& path) {
  const Document& document = open().document();
  query_.ask({path,
              document.shared_study(),
              {document.identity(), document.game_index()},
              document.revision(),
              services().now});
}

void Merging::follow() {
  auto merged = query_.take();
  if (!merged) return;
  const Request request = *query_.input();
  const std::string file = file_name();
  query_.clear();
  const Document& document = open().document();
  if (request.target != std::pair(document.identity(), document.game_index())) {
    *merged = fail(tr("another game was opened meanwhile"));
  } else if (request.revision != document.revision()) {
    *merged = fail(tr("the study was changed meanwhile"));
  }
  if (*merged) {
    finish(file, std::move(**merged));
  } else {
    tell(tr("Could not merge {file}: {cause}.", "file"_a = file,
            "cause"_a = to_string(merged->error())),
         Severity::Error);
  }
}

void Merging::finish(const std::string& file, Merged merged) {
  if (!merged.warnings.empty())
    tell(tr("Not all of {file} could be read. The first problem: {problem}.", "file"_a = file,
            "problem"_a = to_string(merged.warnings.front())),
         Severity::Warning);
  if (!open().document().edit().take_merged(std::move(merged.study))) {
    tell(tr("The study has all of {file} already.", "file"_a = file));
    return;
  }
  tell(trn("Merged {n} game of {file}. Ctrl+Z takes it back.",
           "Merged {n} games of {file}. Ctrl+Z takes them back.",
           static_cast<std::int64_t>(merged.games), "file"_a = file));
}

bool Merging::is_slow() const {
  return is_running() && is_due(query_.input()->since + std::chrono::milliseconds(100));
}

float Merging::progress() const {
  return (static_cast<float>(query_.progress().parts_done) + query_.progress().share) / 2;
}

}  // namespace stonelens::app
