#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/preview.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

std::string age_of(const app::Leftover& leftover) {
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(
                           std::filesystem::file_time_type::clock::now() - leftover.written)
                           .count();
  if (minutes < 1) return tr("just now");
  if (minutes < 120) return trn("{n} minute ago", "{n} minutes ago", minutes);
  const auto hours = minutes / 60;
  return hours < 48 ? trn("{n} hour ago", "{n} hours ago", hours)
                    : trn("{n} day ago", "{n} days ago", hours / 24);
}

std::string fate_of(const app::Leftover& leftover) {
  using enum app::Leftover::Fate;
  if (leftover.fate == Killed) return tr("killed {when}", "when"_a = age_of(leftover));
  if (leftover.fate == Discarded) return tr("closed {when}", "when"_a = age_of(leftover));
  return tr("did not open; from {when}", "when"_a = age_of(leftover));
}

class RecoverDialog : public Dialog {
 public:
  explicit RecoverDialog(const app::Session& session)
      : leftovers_(app::find_leftovers(session.services.environment)) {
    std::erase_if(leftovers_, [](const app::Leftover& leftover) {
      return leftover.fate == app::Leftover::Fate::Saved;
    });
    if (!leftovers_.empty()) selected_ = 0;
  }

  std::string title() const override { return tr("Recover unsaved work"); }
  float width() const override { return 620; }

  bool draw(Context& ui) override {
    hint(ui, tr("Changes are copied aside within seconds. This is what was closed without saving, "
                "or was open when a window was killed."));
    if (leftovers_.empty()) {
      paragraph(ui, tr("There is nothing to recover."));
    } else {
      draw_list(ui);
    }
    const Message discard = doomed_ == selected_ ? msg("Discard for good") : msg("Discard");
    const Reply reply = draw_replies(ui, {.accept = msg("Recover"),
                                          .can_accept = selected_.has_value(),
                                          .other = selected_ ? discard : Message{},
                                          .cancel = msg("Close")});
    if (reply == Reply::Other && std::exchange(doomed_, selected_) == selected_) {
      ui.send({&app::Files::discard, leftovers_[*selected_]});
      leftovers_.erase(leftovers_.begin() + static_cast<std::ptrdiff_t>(*selected_));
      selected_ = doomed_ = std::nullopt;
    }
    if (reply == Reply::Accept && selected_)
      ui.send({&app::Files::recover, leftovers_[*selected_]});
    return reply == Reply::None || reply == Reply::Other;
  }

 private:
  void draw_list(Context& ui) {
    const float height = list_height(ui, 270, 170);
    {
      const Region list("leftovers", ImVec2(ImGui::GetContentRegionAvail().x * 0.62F, height));
      if (move_selection(ui, selected_, leftovers_.size()) && selected_)
        scroll_to_row(*selected_, ui.px(24));
      for_visible_rows(leftovers_.size(), [&](std::size_t index) {
        const app::Leftover& leftover = leftovers_[index];
        const Row line = row(ui, fmt::format("Leftover {}", index + 1), ui.px(24),
                             {.selected = index == selected_});
        Rect inside = line.rect.narrowed(ui.px(6));
        const std::string fate = fate_of(leftover);
        draw_fitted(ui, inside.cut_right(measure(ui, fate, Font::Small).x + ui.px(6)), fate,
                    {Font::Small, ui.theme.dim}, Align::Right);
        draw_fitted(ui, inside,
                    leftover.origin.path.empty() ? tr("Untitled")
                                                 : leftover.origin.path.filename().string());
        if (line.clicked) selected_ = index;
      });
    }
    ImGui::SameLine(0, ui.px(12));
    const Region side("preview", ImVec2(0, height));
    preview_.draw(ui, selected_ ? leftovers_[*selected_].file() : "");
  }

  std::vector<app::Leftover> leftovers_;
  std::optional<std::size_t> selected_;
  /// Discarding cannot be undone, so it takes a second click.
  std::optional<std::size_t> doomed_;
  FilePreview preview_;
};

}  // namespace

std::unique_ptr<Dialog> recover_dialog(const app::Session& session) {
  return std::make_unique<RecoverDialog>(session);
}

}  // namespace stonelens::ui
