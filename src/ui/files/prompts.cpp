#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using app::Answer;

class UnsavedPrompt : public Dialog {
 public:
  explicit UnsavedPrompt(bool ends_game) : ends_game_(ends_game) {}

  std::string title() const override { return tr("Save the changes?"); }
  float width() const override { return 420; }

  bool draw(Context& ui) override {
    paragraph(ui, ends_game_ ? tr("This would end your game, which is not saved.")
                             : tr("{file} has changes that are not saved.",
                                  "file"_a = ui.open.document().title()));
    hint(ui, tr("If you do not save, File > Recover can still bring them back."));
    const Reply reply = draw_replies(ui, {.accept = msg("Save"), .other = msg("Don't save")});
    if (reply == Reply::Accept) ui.send({&app::Files::answer, Answer::Yes});
    if (reply == Reply::Other) ui.send({&app::Files::answer, Answer::No});
    if (reply == Reply::Cancel) ui.send({&app::Files::answer, Answer::Cancel});
    return reply == Reply::None;
  }

 private:
  bool ends_game_;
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

class ProgressPrompt : public Dialog {
 public:
  ProgressPrompt(Message title, std::string file, std::function<float()> share, app::Command cancel)
      : title_(title),
        file_(std::move(file)),
        share_(std::move(share)),
        cancel_(std::move(cancel)) {}

  std::string title() const override { return tr(title_); }
  float width() const override { return 420; }

  bool draw(Context& ui) override {
    paragraph(ui, file_);
    ImGui::ProgressBar(share_(), {-1, ui.px(8)}, "");
    const Reply reply = draw_replies(ui, {});
    if (reply == Reply::Cancel) ui.send(cancel_);
    return reply == Reply::None;
  }

 private:
  Message title_;
  std::string file_;
  std::function<float()> share_;
  app::Command cancel_;
};

}  // namespace

std::unique_ptr<Dialog> prompt_dialog(const app::Session& session) {
  if (const auto* asked = std::get_if<app::prompt::Unsaved>(&session.files.prompt()))
    return std::make_unique<UnsavedPrompt>(asked->ends_game);
  if (const auto* asked = std::get_if<app::prompt::Overwrite>(&session.files.prompt()))
    return std::make_unique<OverwritePrompt>(*asked);
  if (std::holds_alternative<app::prompt::SavePath>(session.files.prompt()))
    return save_dialog(session);
  if (const app::Merging& merging = session.merging; merging.is_slow())
    return std::make_unique<ProgressPrompt>(
        msg("Merging"), merging.file_name(), [&merging] { return merging.progress(); },
        &app::Merging::cancel);
  if (const auto& loading = session.files.loading(); session.files.is_loading_slowly())
    return std::make_unique<ProgressPrompt>(
        msg("a file", "Opening"), loading.input()->file.path.filename().string(),
        [&loading] { return loading.progress().share.load(); }, &app::Files::cancel_loading);
  return nullptr;
}

}  // namespace stonelens::ui
