#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Answer;

class UnsavedPrompt : public Dialog {
 public:
  std::string title() const override { return tr("Save the changes?"); }
  float width() const override { return 420; }

  bool draw(Context& ui) override {
    paragraph(ui,
              tr("{file} has changes that are not saved.", "file"_a = ui.open.document().title()));
    hint(ui, tr("If you do not save, File > Recover can still bring them back."));
    const Reply reply = draw_replies(ui, {.accept = msg("Save"), .other = msg("Don't save")});
    if (reply == Reply::Accept) ui.send({&app::Files::answer, Answer::Yes});
    if (reply == Reply::Other) ui.send({&app::Files::answer, Answer::No});
    if (reply == Reply::Cancel) ui.send({&app::Files::answer, Answer::Cancel});
    return reply == Reply::None;
  }
};

class OverwritePrompt : public Dialog {
 public:
  explicit OverwritePrompt(app::prompt::Overwrite asked) : asked_(std::move(asked)) {}

  std::string title() const override { return tr("Replace the file?"); }
  float width() const override { return 440; }

  bool draw(Context& ui) override {
    paragraph(ui, asked_.question);
    // Not on Enter: the key that named the file must not also destroy it.
    const Reply reply = draw_replies(
        ui, {.accept = asked_.elsewhere ? msg("Save as") : Message{}, .other = msg("Replace")});
    if (reply == Reply::Accept) ui.send({&app::Files::answer, Answer::No});
    if (reply == Reply::Other) ui.send({&app::Files::answer, Answer::Yes});
    if (reply == Reply::Cancel) ui.send({&app::Files::answer, Answer::Cancel});
    return reply == Reply::None;
  }

 private:
  app::prompt::Overwrite asked_;
};

class LoadProgress : public Dialog {
 public:
  explicit LoadProgress(const app::Files& files) : files_(files) {}

  std::string title() const override { return tr(msg("a file", "Opening")); }
  float width() const override { return 420; }

  bool draw(Context& ui) override {
    paragraph(ui, files_.loading().input()->file.path.filename().string());
    ImGui::ProgressBar(files_.loading().progress().share, {-1, ui.px(8)}, "");
    const Reply reply = draw_replies(ui, {});
    if (reply == Reply::Cancel) ui.send(&app::Files::cancel_loading);
    return reply == Reply::None;
  }

 private:
  const app::Files& files_;
};

class MergeProgress : public Dialog {
 public:
  explicit MergeProgress(const app::Merging& merging)
      : merging_(merging), file_(merging.file_name()) {}

  std::string title() const override { return tr("Merging"); }
  float width() const override { return 420; }

  bool draw(Context& ui) override {
    paragraph(ui, file_);
    ImGui::ProgressBar(merging_.progress(), {-1, ui.px(8)}, "");
    const Reply reply = draw_replies(ui, {});
    if (reply == Reply::Cancel) ui.send(&app::Merging::cancel);
    return reply == Reply::None;
  }

 private:
  const app::Merging& merging_;
  std::string file_;
};

}  // namespace

std::unique_ptr<Dialog> prompt_dialog(const app::Session& session) {
  if (std::holds_alternative<app::prompt::Unsaved>(session.files.prompt()))
    return std::make_unique<UnsavedPrompt>();
  if (const auto* asked = std::get_if<app::prompt::Overwrite>(&session.files.prompt()))
    return std::make_unique<OverwritePrompt>(*asked);
  if (std::holds_alternative<app::prompt::SavePath>(session.files.prompt()))
    return save_dialog(session);
  if (session.merging.is_slow()) return std::make_unique<MergeProgress>(session.merging);
  if (session.files.is_loading_slowly()) return std::make_unique<LoadProgress>(session.files);
  return nullptr;
}

}  // namespace stonelens::ui
