#include <filesystem>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/handout.hpp"
#include "explain/decision/bot_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "formats/move_list.hpp"
#include "print/png.hpp"
#include "print/svg.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"

namespace stonelens::programs {
namespace {

namespace fs = std::filesystem;
using print::Figure;

/// The one of `extensions` that --out has. Standard output gets the first.
Result<std::string> chosen_extension(const Request& request,
                                     const std::vector<std::string>& extensions) {
  if (request.out == kPiped) return extensions.front();
  if (is_input(request, request.out)) return fail(out_is_input(request.out));
  std::string extension = extension_of(request.out);
  if (std::ranges::count(extensions, extension) > 0) return extension;
  return fail(tr("--out: the name \"{file}\" must end in {extensions}", "file"_a = request.out,
                 "extensions"_a = listed_or(extensions)));
}

/// Writes the bytes, and returns what goes to standard output.
Result<std::string> hand_over(const Request& request, const std::string& bytes, Json answer) {
  const bool is_piped = request.out == kPiped;
  const auto written = is_piped ? Result<void>() : os::write_file_atomically(request.out, bytes);
  if (!written) return fail(not_written(request.out, written.error()));
  if (!request.json) return is_piped ? bytes : tr("Wrote {file}.", "file"_a = request.out) + "\n";
  answer["out"] = request.out;
  answer["bytes"] = bytes.size();
  if (is_piped) answer["text"] = bytes;
  return to_text(answer);
}

Result<void> add_decision(Figure& figure, const Request& request, const Header& header) {
  const DiagramRequest& flags = request.diagram;
  if (!flags.overlays.scores && !request.ai && !flags.heat && !flags.step) return {};
  const auto player = chosen_player(request, header);
  if (!player) return fail_in("--ai", player.error());
  if (figure.game.outcome().is_over()) {
    note(tr("the game is over, so there are no scores to draw"));
    return {};
  }
  const Position& position = figure.game.position();
  ai::Decision decision =
      (*player)->decide(position, {.seed = request.seed.value_or(header.seed)}, {});
  if (const auto failure = explain::failure_of(decision)) return fail(*failure);
  if (!flags.step) {
    if (flags.heat == "attack") figure.heat = explain::Heat::Attack;
    if (flags.heat == "defense") figure.heat = explain::Heat::Defense;
    if (flags.overlays.threats) note(tr("--threats hides the heat map"));
    print::show_decision(figure, std::move(decision));
    return {};
  }
  const auto steps = explain::describe_steps({position, decision, figure.say});
  if (*flags.step < 1 || *flags.step > std::ssize(steps)) {
    return fail(trn("--step: there is no step {step}; the decision has {n} step",
                    "--step: there is no step {step}; the decision has {n} steps",
                    std::ssize(steps), "step"_a = *flags.step));
  }
  figure.highlight = steps[*flags.step - 1].highlight;
  figure.decision = std::move(decision);
  return {};
}

Result<void> add_ghosts(Figure& figure, const std::optional<std::string>& text) {
  if (!text) return {};
  const Position& position = figure.game.position();
  const auto moves = formats::parse_moves(*text, position.rules, position.turn);
  if (!moves) return fail_in("--ghosts", moves.error());
  for (const Move& move : *moves) {
    if (move.point && !position.board.is_empty(*move.point))
      return fail(tr("--ghosts: {point} is taken", "point"_a = figure.say(*move.point)));
  }
  figure.highlight.add(explain::light_line(*moves));
  return {};
}

}  // namespace

Result<std::string> diagram(const Request& request, const PositionInput& input) {
  const DiagramRequest& flags = request.diagram;
  const auto extension = chosen_extension(request, {".svg", ".png"});
  if (!extension) return fail(extension.error());
  const int pixels = flags.width.value_or(print::kUsualPixels);
  if (pixels < print::kFewestPixels || pixels > print::kMostPixels) {
    return fail(tr("--width: a picture is {least} to {most} pixels wide, not {width}",
                   "least"_a = print::kFewestPixels, "most"_a = print::kMostPixels,
                   "width"_a = pixels));
  }
  Figure figure = print::figure_at(input.study(), input.node);
  figure.overlays = flags.overlays;
  if (flags.no_marks) figure.marks.clear();
  auto filled = add_decision(figure, request, input.study().header);
  if (filled) filled = add_ghosts(figure, flags.ghosts);
  if (!filled) return fail(filled.error());
  const Result<std::string> bytes =
      *extension == ".png" ? print::to_png(figure, pixels) : print::to_svg(figure, flags.width);
  if (!bytes) return fail_in("--width", bytes.error());
  return hand_over(request, *bytes,
                   position_fields(figure.game, {{"format", extension->substr(1)}}));
}

Result<std::string> handout(const Request& request, const PositionInput& input) {
  if (const auto named = chosen_extension(request, {".html", ".htm"}); !named)
    return fail(named.error());

  const std::string file = request.position.file.value_or("");
  const auto made = coach::make_handout(
      chosen_games(request, input), {.title = file == kPiped ? "" : fs::path(file).stem().string(),
                                     .answers = !request.no_answers});
  if (!made) return fail(made.error());
  if (!made->left_out.empty()) warn(made->left_out);
  return hand_over(request, made->html,
                   {{"positions", made->positions},
                    {"answers", made->answers},
                    {"left_out", made->left_out.empty() ? Json() : Json(made->left_out)}});
}

}  // namespace stonelens::programs
