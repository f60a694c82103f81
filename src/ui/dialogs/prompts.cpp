#include <fmt/core.h>

#include "app/file_commands.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::cmd::Answer;
using app::cmd::AnswerPrompt;

class UnsavedPrompt : public Dialog {
 public:
  std::string title() const override { return tr("Save the changes?"); }
  float width() const override { return 420; }

  bool draw(Context& ui) override {
    paragraph(ui,
              tr("{file} has changes that are not saved.", "file"_a = ui.state.document.title()));
    hint(ui, tr("If you do not save, File > Recover can still bring them back."));
    const Reply reply = draw_replies(ui, {.accept = msg("Save"), .other = msg("Don't save")});
    if (reply == Reply::Accept) ui.send(AnswerPrompt{Answer::Yes});
    if (reply == Reply::Other) ui.send(AnswerPrompt{Answer::No});
    if (reply == Reply::Cancel) ui.send(AnswerPrompt{Answer::Cancel});
    return reply == Reply::None;
  }
};

class OverwritePrompt : public Dialog {
 public:
  std::string title() const override { return tr("Replace the file?"); }
  float width() const override { return 440; }

  bool draw(Context& ui) override {
    const auto* asked = std::get_if<app::prompt::Overwrite>(&ui.state.prompt);
    if (asked == nullptr) return false;
    paragraph(ui, asked->question);
    // Not on Enter: the key that named the file must not also destroy it.
    const Reply reply = draw_replies(
        ui, {.accept = asked->elsewhere ? msg("Save as") : Message{}, .other = msg("Replace")});
    if (reply == Reply::Accept) ui.send(AnswerPrompt{Answer::No});
    if (reply == Reply::Other) ui.send(AnswerPrompt{Answer::Yes});
    if (reply == Reply::Cancel) ui.send(AnswerPrompt{Answer::Cancel});
    return reply == Reply::None;
  }
};

class LoadProgress : public Dialog {
 public:
  std::string title() const override { return tr(msg("a file", "Opening")); }
  float width() const override { return 420; }
  bool is_waiting() const override { return true; }

  bool draw(Context& ui) override {
    paragraph(ui, ui.state.loading.path.filename().string());
    ImGui::ProgressBar(ui.state.loading.progress->load(), {-1, ui.px(8)}, "");
    const Reply reply = draw_replies(ui, {});
    if (reply == Reply::Cancel) ui.send(app::cmd::CancelLoading{});
    return reply == Reply::None;
  }
};

}  // namespace

std::unique_ptr<Dialog> prompt_dialog(const app::State& state) {
  if (std::holds_alternative<app::prompt::Unsaved>(state.prompt))
    return std::make_unique<UnsavedPrompt>();
  if (std::holds_alternative<app::prompt::Overwrite>(state.prompt))
    return std::make_unique<OverwritePrompt>();
  if (std::holds_alternative<app::prompt::SavePath>(state.prompt)) return save_dialog(state);
  if (state.loading.job.is_running()) return std::make_unique<LoadProgress>();
  return nullptr;
}

}  // namespace stonelens::ui
