#include "app/file_commands.hpp"

#include <fmt/core.h>

#include "app/learn_commands.hpp"
#include "app/save_commands.hpp"
#include "base/text.hpp"

namespace stonelens::app {
namespace {

/// Most files load within this, and then show no progress bar.
constexpr auto kLoadPatience = std::chrono::milliseconds(60);

void report_reading(State& state, const Loaded& loaded) {
  state.reading_report = loaded.remarks;
  state.reading_report.insert(state.reading_report.end(), loaded.warnings.begin(),
                              loaded.warnings.end());
  if (!loaded.remarks.empty()) state.tell(capitalized(joined(loaded.remarks, "; ")) + ".");
  if (loaded.warnings.empty()) return;
  const auto more = std::ssize(loaded.warnings) - 1;
  state.tell(capitalized(loaded.warnings.front()) +
                 (more == 0 ? "." : fmt::format(". See {} more under Game > Information.", more)),
             Severity::Warning);
}

void replace_document(State& state, Loaded loaded) {
  state.loading.job.cancel();
  state.notices.clear();
  report_reading(state, loaded);
  state.document = std::move(loaded.document);
  state.offers_game_list = loaded.offers_game_list;
  state.mode = Mode::Play;
  state.programs = {};
  if (state.workspace == Workspace::Learn && !state.is_writing())
    state.workspace = Workspace::Explain;
  state.ai_moves_at.reset();
}

struct StartLoading {
  cmd::Open request;

  void apply(State& state) const {
    Loading& loading = state.loading;
    loading.path = request.path;
    loading.progress = std::make_shared<std::atomic<float>>(0.0F);
    state.ai_moves_at.reset();
    loading.job.start(
        [open = request, usual = state.settings.usual_rule,
         progress = loading.progress](const std::stop_token& stop) {
          return load_file(open.path, {.rule = open.rule,
                                       .encoding = open.encoding,
                                       .usual_rule = usual,
                                       .stop = stop,
                                       .progress = progress.get()});
        },
        state.environment.wake);
    if (auto loaded = loading.job.take(kLoadPatience)) finish_loading(state, std::move(*loaded));
  }
};

struct Adopt {
  Leftover leftover;

  void apply(State& state) const {
    Recovery recovery(state.environment);
    auto document = recovery.adopt(leftover);
    if (!document) {
      state.tell(fmt::format("Could not recover the work: {}.", document.error().message),
                 Severity::Error);
      return;
    }
    state.recovery.close(state.document, true);
    state.recovery = std::move(recovery);
    replace_document(state, {std::move(*document)});
    state.tell(fmt::format("Recovered the unsaved work on {}.", state.document.title()));
  }
};

struct Leave {
  static void apply(State& state) { state.quit = true; }
};

}  // namespace

void unless_unsaved(State& state, Command command) {
  if (state.document.is_modified()) {
    state.prompt = prompt::Unsaved{std::move(command)};
  } else {
    command(state);
  }
}

void show_document(State& state, Loaded loaded) {
  state.recovery.close(state.document, true);
  replace_document(state, std::move(loaded));
  resume_lesson(state);
}

void finish_loading(State& state, Result<Loaded> loaded) {
  if (!loaded) {
    state.tell(fmt::format("Could not open {}: {}.", state.loading.path.filename().string(),
                           to_string(loaded.error())),
               Severity::Error);
    return;
  }
  state.settings.remember(loaded->document.origin().path);
  show_document(state, std::move(*loaded));
}

namespace cmd {

void Open::apply(State& state) const {
  unless_unsaved(state, StartLoading{*this});
}

void CancelLoading::apply(State& state) {
  state.loading.job.cancel();
}

void Recover::apply(State& state) const {
  unless_unsaved(state, Adopt{leftover});
}

void Quit::apply(State& state) {
  unless_unsaved(state, Leave{});
}

void AnswerPrompt::apply(State& state) const {
  const Prompt asked = std::exchange(state.prompt, {});
  if (const auto* unsaved = std::get_if<prompt::Unsaved>(&asked)) {
    if (answer == Answer::Yes) Save{unsaved->then}.apply(state);
    if (answer == Answer::No) unsaved->then(state);
  } else if (const auto* overwrite = std::get_if<prompt::Overwrite>(&asked)) {
    if (answer == Answer::Yes) overwrite->confirmed(state);
    if (answer == Answer::No && overwrite->elsewhere) state.prompt = *overwrite->elsewhere;
  }
}

}  // namespace cmd
}  // namespace stonelens::app
