#include "app/print_commands.hpp"

#include <array>

#include <fmt/core.h>

#include "app/analysis_commands.hpp"
#include "app/save_commands.hpp"
#include "base/text.hpp"
#include "explain/proof_words.hpp"
#include "print/csv.hpp"
#include "print/handout.hpp"
#include "print/png.hpp"
#include "print/svg.hpp"

namespace stonelens::app {
namespace {

struct Printed {
  std::string bytes;
  std::string remark;
};

using Printer = std::function<Result<Printed>(const std::stop_token&)>;

print::Figure figure_of(const State& state) {
  print::Figure figure = print::figure_at(state.study(), state.study().cursor());
  const Overlays overlays = state.overlays();
  if (const Thought* thought = state.thought(); thought != nullptr && overlays.scores) {
    print::show_decision(figure, thought->decision);
    if (state.stepper.step) figure.highlight = thought->steps[*state.stepper.step].highlight;
  }
  if (figure.decision && state.quiz.is_open()) {
    figure.decision->move.reset();
    figure.highlight = {};
  }
  if (proof_of(state) != nullptr && !state.quiz.is_open())
    figure.highlight = explain::light_line(walked_line(state));
  figure.overlays = overlays;
  figure.heat = state.settings.heat;
  return figure;
}

Printer ready(Result<Printed> printed) {
  return [held = std::move(printed)](const std::stop_token&) { return held; };
}

Printer handout_printer(Snapshot snapshot) {
  return [games = std::move(snapshot)](const std::stop_token& stop) {
    return print::handout_html(games_of(games), {}, stop).map([](print::Handout handout) {
      return Printed{std::move(handout.html), std::move(handout.left_out)};
    });
  };
}

Printer printer_for(const State& state, Printout printout) {
  switch (printout) {
    case Printout::Png:
      return [figure = figure_of(state)](const std::stop_token&) {
        return print::to_png(figure).map([](std::string png) { return Printed{std::move(png)}; });
      };
    case Printout::Svg: return ready(Printed{print::to_svg(figure_of(state))});
    case Printout::Csv:
      if (state.thought() == nullptr)
        return ready(fail("there are no scores, as the game is over or the AI is still thinking"));
      return ready(Printed{print::scores_csv(state.thought()->subject(), state.shown_ai()->name)});
    case Printout::Handout: return handout_printer(state.document.snapshot());
    case Printout::Recipe: break;
  }
  const auto recipe = ai::recipe_of(*state.shown_ai());
  return ready(recipe ? Result<Printed>(Printed{ai::to_text(*recipe)})
                      : fail("this AI has no weights or rungs"));
}

struct StartPrinting {
  cmd::Print request;

  void apply(State& state) const {
    state.printing.start(
        [printer = printer_for(state, request.printout),
         path = request.path](const std::stop_token& stop) -> Result<std::string> {
          const auto printed = printer(stop);
          const auto written = printed.and_then(
              [&](const Printed& made) { return os::write_file_atomically(path, made.bytes); });
          if (!written)
            return fail(
                fmt::format("Could not write {}: {}.", path.string(), written.error().message));
          return fmt::format("Exported {}. {}", path.filename().string(), printed->remark);
        },
        state.environment.wake);
    if (request.printout == Printout::Handout) state.tell("Working out the handout's answers.");
  }
};

}  // namespace

std::string_view extension_of(Printout printout) {
  constexpr std::array kExtensions = {".png", ".svg", ".csv", ".html", ".txt"};
  return kExtensions[static_cast<std::size_t>(printout)];
}

namespace cmd {

void Print::apply(State& state) const {
  if (state.printing.is_running()) {
    state.tell("The last export is still being made. Try again when it is done.",
               Severity::Warning);
    return;
  }
  const auto target = with_extension(path, extension_of(printout));
  export_unless_refused(state, target, StartPrinting{{printout, target}});
}

}  // namespace cmd
}  // namespace stonelens::app
