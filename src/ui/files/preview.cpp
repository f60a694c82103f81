#include "ui/files/preview.hpp"

#include "explain/game/game_words.hpp"
#include "print/study_voice.hpp"
#include "ui/board/render.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

Thumbnail thumbnail_of(const app::Loaded& loaded) {
  const app::Document& document = loaded.document;
  Thumbnail thumbnail = Thumbnail::of(document.study(), document.study().cursor());
  if (document.game_count() > 1)
    thumbnail.caption =
        trn("First of {n} game. {caption}", "First of {n} games. {caption}",
            static_cast<std::int64_t>(document.game_count()), "caption"_a = thumbnail.caption);
  return thumbnail;
}

}  // namespace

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
  paragraph(ui, note, quiet(ui));
}

void FilePreview::draw(Context& ui, const std::filesystem::path& path,
                       const std::string& encoding) {
  if (!reading_) {
    reading_.emplace(ui.executor, app::Priority::Quick, [](const auto& input, const auto& work) {
      const auto& [file, chosen, usual] = input;
      return app::load_file(file, {.encoding = chosen, .usual_rule = usual, .stop = work.stop})
          .map(thumbnail_of);
    });
  }
  const std::tuple wanted(path, encoding, ui.settings.usual_rule);
  reading_->follow(path.empty() ? std::nullopt : std::optional(wanted));
  if (reading_->output() == nullptr) {
    hint(ui, reading_->is_running() ? tr("Reading") : tr("Pick a file to see its board."));
  } else if (const Result<Thumbnail>& result = *reading_->output()) {
    result->draw(ui);
  } else {
    warn(ui, tr("This file cannot be opened: {problem}.", "problem"_a = to_string(result.error())));
  }
}

}  // namespace stonelens::ui
