#include "os/cores.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/file_browser.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

void draw_number(Context& ui, const Label& label, int app::Settings::* field,
                 const std::vector<int>& values) {
  const auto options = mapped<Label>(values, [](int n) { return verbatim(std::to_string(n)); });
  form_label(ui, label.text);
  if (const auto picked = segmented(ui, label.name, options, index_in(values, ui.settings.*field)))
    ui.set(field, values[*picked]);
}

std::vector<int> thread_counts() {
  std::vector<int> counts;
  const int cores = std::min(os::core_count(), app::kMostEngineThreads);
  for (int count = 1; count < cores; count *= 2) counts.push_back(count);
  counts.push_back(cores);
  return counts;
}

class EnginesDialog : public Dialog {
 public:
  std::string title() const override {
    return browser_ ? tr("Choose a Gomocup engine's program") : tr("Engines");
  }
  float width() const override { return browser_ ? 720 : 540; }

  bool draw(Context& ui) override {
    if (browser_) {
      draw_browser(ui);
      return true;
    }
    draw_number(ui, msg("engine", "Lines"), &app::Settings::engine_lines,
                {1, 2, 3, 5, app::kMostEngineLines});
    if (ui.is_browser())
      return draw_replies(ui, {.accept = msg("Close"), .cancel = {}}) == Reply::None;
    draw_number(ui, msg("Threads"), &app::Settings::engine_threads, thread_counts());
    draw_number(ui, msg("Seconds"), &app::Settings::engine_seconds,
                {1, 3, 10, app::kMostEngineSeconds});
    form_note(ui, tr("Lines and threads are for analysis. Seconds is the time for a move when "
                     "another engine plays a side."));
    ImGui::Separator();
    for (const auto& program : ui.settings.engines) {
      const IdScope id(program.string());
      if (button(ui, {"Remove " + app::engine_name(program), tr("Remove")}))
        ui.send({&app::Analyst::remove_engine, program});
      ImGui::SameLine();
      draw_fitted(ui, take_strip(ImGui::GetFrameHeight()), program.string());
    }
    hint(ui, tr("Any Gomocup engine can analyze or play. It runs with your rights, and only when "
                "you choose it: a study never starts one."));
    const Reply reply =
        draw_replies(ui, {.accept = msg("Close"), .other = msg("Add an engine"), .cancel = {}});
    if (reply == Reply::Other)
      browser_.emplace(ui.services.environment.start_dir, "", FileBrowser::Shows::Names);
    return reply == Reply::None || reply == Reply::Other;
  }

 private:
  void draw_browser(Context& ui) {
    const bool double_clicked = browser_->draw(ui);
    const Reply reply =
        draw_replies(ui, {.accept = msg("Add"), .can_accept = browser_->has_name()});
    const auto path = double_clicked || reply == Reply::Accept ? browser_->accept() : std::nullopt;
    if (path) ui.send({&app::Analyst::add_engine, *path});
    if (path || reply == Reply::Cancel) browser_.reset();
  }

  std::optional<FileBrowser> browser_;
};

}  // namespace

std::unique_ptr<Dialog> engines_dialog(const app::Session& /*session*/) {
  return std::make_unique<EnginesDialog>();
}

}  // namespace stonelens::ui
