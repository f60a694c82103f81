#include "app/analyze/keeper.hpp"
#include "ui/analyze/memory.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/items.hpp"

namespace stonelens::ui {
namespace {

class MemoryDialog : public Dialog {
 public:
  explicit MemoryDialog(app::Executor& executor)
      : counting_(executor, app::Priority::Quick, [](const Revision& revision, const auto&) {
          return revision.first->store.contents();
        }) {}

  std::string title() const override { return chooser_ ? chooser_->title() : tr("Memory"); }
  float width() const override { return chooser_ ? chooser_->width() : 560; }

  bool draw(Context& ui) override {
    if (chooser_) {
      if (!chooser_->draw(ui)) chooser_.reset();
      return true;
    }
    hint(ui, ui.is_browser()
                 ? tr("Until this page is closed, Analyze remembers every evaluation and proof, "
                      "for any orientation and order of moves.")
                 : tr("Analyze remembers every evaluation and proof, for any orientation and order "
                      "of moves."));
    draw_contents(ui, ui.services.memory);
    if (asks_to_clear_) {
      draw_question(ui);
      return true;
    }
    draw_tasks(ui, ui.services.memory);
    return draw_replies(ui, {.accept = msg("Close"), .cancel = {}}) == Reply::None;
  }

 private:
  using Revision = std::pair<std::shared_ptr<app::Keeper>, std::uint64_t>;

  void draw_contents(Context& ui, const app::Memory& memory) {
    if (const auto* counted = counting_.output()) contents_ = *counted;
    if (!counting_.is_running()) counting_.follow(Revision(memory.keeper(), memory.revision()));
    if (!contents_) {
      label(ui, tr("Counting"), {Font::Strong});
    } else if (*contents_) {
      label(ui, to_string(**contents_), {Font::Strong});
    } else {
      warn(ui, tr("It cannot be used: {cause}.", "cause"_a = contents_->error().message));
    }
  }

  void draw_question(Context& ui) {
    warn(ui, tr("Forget all of it? That cannot be undone. Your studies and files stay."));
    const Reply reply = draw_replies(ui, {.accept = {}, .other = msg("Forget all")});
    if (reply == Reply::Other) ui.send(&app::Memory::clear);
    asks_to_clear_ = reply == Reply::None;
  }

  void draw_tasks(Context& ui, const app::Memory& memory) {
    if (const std::filesystem::path* file = memory.importing()) {
      const std::string text =
          tr("Reading {file}: {percent:.0f}%", "file"_a = file->filename().string(),
             "percent"_a = 100 * memory.progress());
      if (status_line(ui, text, msg("Stop reading"), Font::Body))
        ui.send(&app::Memory::stop_import);
      return;
    }
    const bool is_free = !memory.is_busy();
    if (button(ui, msg("Import a .db"),
               {.enabled = is_free, .tip = tr("Of Yixin or Rapfi. Its verdicts show as claims")}))
      chooser_ = any_file_dialog(ui, msg("Import a Yixin or Rapfi database"), msg("Import"), "",
                                 with_file(&app::Memory::import_db));
    ImGui::SameLine();
    if (button(ui, msg("Export a .db"), {.enabled = is_free, .tip = tr("For Yixin or Rapfi")})) {
      chooser_ = any_file_dialog(ui, msg("Export a Yixin or Rapfi database"), msg("Export"),
                                 "stonelens.db", with_file(app::export_memory));
    }
    if (right_button(ui, msg("Clear the memory"), {.enabled = is_free})) asks_to_clear_ = true;
  }

  app::Query<Revision, Result<store::Contents>> counting_;
  std::optional<Result<store::Contents>> contents_;
  bool asks_to_clear_ = false;
  std::unique_ptr<Dialog> chooser_;
};

}  // namespace

std::unique_ptr<Dialog> memory_dialog(Context& ui) {
  return std::make_unique<MemoryDialog>(ui.executor);
}

}  // namespace stonelens::ui
