#include "app/files/exports.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/browser_dialog.hpp"
#include "ui/widgets/controls.hpp"

namespace stonelens::ui {
namespace {

namespace fs = std::filesystem;
using Shows = FileBrowser::Shows;

fs::path last_folder(const app::Services& services) {
  const auto& recent = services.settings.recent_files;
  const app::Environment& environment = services.environment;
  return recent.empty() ? environment.examples_dir : recent.front().parent_path();
}

class OpenDialog : public BrowserDialog {
 public:
  /// Only our own dialog has the options and the examples.
  OpenDialog(const fs::path& folder, bool has_options)
      : BrowserDialog(msg("Open"), msg("Open"), Shows::Games, folder) {
    if (has_options) use(Source::Own);
  }

 private:
  bool reads() const override { return true; }
  void pick(Context& ui) const override { ui.pick_file(loader()); }
  std::string encoding() const override { return kEncodings[encoding_]; }

  FileUse loader() const {
    const auto rule = rule_ == 0 ? std::nullopt : std::optional(all_rules()[rule_ - 1].rule);
    return [encoding = encoding(), rule](const fs::path& path) {
      return app::Command(&app::Files::load, {path, encoding, rule});
    };
  }

  void draw_options(Context& ui) override {
    std::vector<Choice> choices = {{msg("Detect")}};
    for (const char* name : std::span(kEncodings).subspan(1)) choices.push_back({verbatim(name)});
    form_label(ui, tr("Read as"));
    encoding_ = dropdown(ui, "Encoding", choices, encoding_, dropdown_width(ui, choices))
                    .value_or(encoding_);
    std::vector<Choice> rules = {
        {msg("The file's rule"), tr("Where it names none, the one that you chose last")}};
    for (const RuleTraits& rule : all_rules())
      rules.push_back({Message{rule.title}, tr("For every game in the file")});
    ImGui::SameLine();
    rule_ =
        dropdown(ui, "Rule of the file", rules, rule_, dropdown_width(ui, rules)).value_or(rule_);
  }

  bool accept(Context& ui, const fs::path& path) override {
    if (!os::file_stamp(path)) {
      ui.tell(tr("There is no file {path}.", "path"_a = path.string()));
      return true;
    }
    ui.send(loader()(path));
    return false;
  }

  std::size_t encoding_ = 0;
  std::size_t rule_ = 0;
};

/// It stands for as long as the application asks, so a refused name can be corrected.
class SaveDialog : public BrowserDialog {
 public:
  explicit SaveDialog(const fs::path& suggested)
      : BrowserDialog(msg("Save as"), msg("Save"), Shows::Games, suggested.parent_path(),
                      suggested.filename().string()) {}

 private:
  void cancel(Context& ui) override { ui.send({&app::Files::answer, app::Answer::Cancel}); }

  void draw_options(Context& ui) override {
    const app::Document& document = ui.open.document();
    if (document.origin().keep_because.empty()) return;
    form_note(ui, tr("{file} stays as it is: {reason}.", "file"_a = document.title(),
                     "reason"_a = document.origin().keep_because));
  }

  bool accept(Context& ui, const fs::path& path) override {
    ui.send({&app::Files::save_to, path});
    return true;
  }
};

class AiFileDialog : public BrowserDialog {
 public:
  AiFileDialog(const app::Session& session, bool saves)
      : BrowserDialog(saves ? msg("Save an AI") : msg("Load an AI"),
                      saves ? msg("Save") : msg("Load"), Shows::Names,
                      session.files.suggested_save_path().parent_path(),
                      std::string(saves ? session.open.shown_ai()->name : "")),
        saves_(saves) {}

 private:
  bool accept(Context& ui, const fs::path& path) override {
    ui.send(saves_ ? app::Command(app::export_printout, app::Printout::Recipe, path)
                   : app::Command(&app::Recipes::load, path));
    return false;
  }

  bool saves_;
};

class PathDialog : public BrowserDialog {
 public:
  PathDialog(Message title, Message verb, Shows shows, const fs::path& folder,
             const std::string& suggested, FileUse use)
      : BrowserDialog(title, verb, shows, folder, suggested),
        writes_(!suggested.empty()),
        use_(std::move(use)) {
    if (shows == Shows::Folders) this->use(Source::Own);
  }

 private:
  bool accept(Context& ui, const fs::path& path) override {
    std::error_code ignored;
    const bool will_do = writes_ || fs::exists(path, ignored);
    will_do ? ui.send(use_(path))
            : ui.tell(tr("There is no file {path}.", "path"_a = path.string()));
    return !will_do;
  }

  bool writes_;
  FileUse use_;
};

}  // namespace

std::unique_ptr<Dialog> games_file_dialog(Context& ui, Message title, Message verb, FileUse use) {
  if (ui.is_browser()) {
    ui.pick_file(std::move(use));
    return nullptr;
  }
  return std::make_unique<PathDialog>(title, verb, Shows::Games, last_folder(ui.services), "",
                                      std::move(use));
}

std::unique_ptr<Dialog> any_file_dialog(Context& ui, Message title, Message verb,
                                        const std::string& suggested, FileUse use) {
  if (ui.is_browser() && suggested.empty()) {
    ui.pick_file(std::move(use));
    return nullptr;
  }
  return std::make_unique<PathDialog>(title, verb, Shows::Names, ui.services.environment.start_dir,
                                      suggested, std::move(use));
}

std::unique_ptr<Dialog> folder_dialog(const Context& ui, Message title, Message verb, FileUse use) {
  return std::make_unique<PathDialog>(title, verb, Shows::Folders,
                                      ui.services.environment.start_dir, "", std::move(use));
}

void choose_study(Context& ui) {
  if (ui.is_browser()) {
    ui.pick_file([](const fs::path& path) { return app::Command(&app::Files::load, {path}); });
  } else {
    ui.show_dialog([](const app::Session& session) -> std::unique_ptr<Dialog> {
      return std::make_unique<OpenDialog>(last_folder(session.services), false);
    });
  }
}

void choose_ai_file(Context& ui) {
  if (ui.is_browser()) {
    ui.pick_file(with_file(&app::Recipes::load));
  } else {
    ui.show_dialog([](const app::Session& session) -> std::unique_ptr<Dialog> {
      return std::make_unique<AiFileDialog>(session, false);
    });
  }
}

std::unique_ptr<Dialog> save_ai_dialog(const app::Session& session) {
  return std::make_unique<AiFileDialog>(session, true);
}

std::unique_ptr<Dialog> open_dialog(const app::Session& session) {
  return std::make_unique<OpenDialog>(session.services.environment.examples_dir, true);
}

std::unique_ptr<Dialog> save_dialog(const app::Session& session) {
  return std::make_unique<SaveDialog>(session.files.suggested_save_path());
}

}  // namespace stonelens::ui
