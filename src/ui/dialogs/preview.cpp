#include "ui/dialogs/preview.hpp"

#include <fmt/core.h>

#include "print/study_voice.hpp"
#include "explain/game_words.hpp"
#include "ui/board/render.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {

Thumbnail Thumbnail::of(const Study& study, NodeId node) {
  const Game game = game_at(study, node);
  const explain::Voice say = print::voice_for(study.header);
  const std::string& comment = study.tree.notes(node).comment;
  return {say, game.position().board,
          fmt::format("{}, {}", to_string(study.header.rules), explain::state_in_words(game, say)),
          comment.empty() ? study.tree.notes(NodeId::Root).comment : comment};
}

void Thumbnail::draw(Context& ui) const {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  draw_miniature(ui, say, board, take_strip(std::max(1.0F, std::min(room.x, room.y * 0.7F))));
  paragraph(ui, caption, {Font::Caption});
  paragraph(ui, note, {Font::Small, ui.theme.dim});
}

void FilePreview::show(const app::State& state, const std::filesystem::path& path,
                       const std::string& encoding) {
  if (std::exchange(shown_, {path, encoding}) == std::pair(path, encoding)) return;
  result_.reset();
  job_.cancel();
  if (path.empty()) return;
  job_.start(
      [path, encoding, usual = state.settings.usual_rule](const std::stop_token& stop) {
        return app::load_file(path, {.encoding = encoding, .usual_rule = usual, .stop = stop})
            .map([](const app::Loaded& loaded) {
              const app::Document& document = loaded.document;
              Thumbnail thumbnail = Thumbnail::of(document.study(), document.study().cursor());
              if (document.game_count() > 1)
                thumbnail.caption = trn("First of {n} game.", "First of {n} games.",
                                        static_cast<std::int64_t>(document.game_count())) +
                                    " " + thumbnail.caption;
              return thumbnail;
            });
      },
      state.environment.wake);
}

void FilePreview::draw(Context& ui) {
  if (auto result = job_.take()) result_ = std::move(result);
  if (!result_) {
    hint(ui, job_.is_running() ? tr("Reading") : tr("Pick a file to see its board."));
  } else if (const Result<Thumbnail>& result = *result_) {
    result->draw(ui);
  } else {
    paragraph(ui,
              tr("This file cannot be opened: {problem}.", "problem"_a = to_string(result.error())),
              {Font::Small, ui.theme.warning});
  }
}

}  // namespace stonelens::ui
