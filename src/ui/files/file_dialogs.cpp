#include <fmt/core.h>

#include "app/files/exports.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/file_browser.hpp"
#include "ui/widgets/controls.hpp"

namespace stonelens::ui {
namespace {

namespace fs = std::filesystem;

class BrowserDialog : public Dialog {
 public:
  BrowserDialog(const fs::path& folder, std::string name,
                FileBrowser::Shows shows = FileBrowser::Shows::Games)
      : browser_(folder, std::move(name), shows) {}

  float width() const override { return 720; }

  bool draw(Context& ui) override {
    const bool double_clicked = browser_.draw(ui, encoding());
    draw_options(ui);
    const Reply reply = draw_replies(ui, {.accept = verb(), .can_accept = browser_.has_name()});
    if (reply == Reply::Cancel) {
      cancel(ui);
      return false;
    }
    const auto path = double_clicked || reply == Reply::Accept ? browser_.accept() : std::nullopt;
    return !path || accept(ui, *path);
  }

 protected:
  const FileBrowser& browser() const { return browser_; }

 private:
  virtual Message verb() const = 0;
  virtual std::string encoding() const { return ""; }
  virtual void draw_options(Context& /*ui*/) {}
  virtual void cancel(Context& /*ui*/) {}
  /// Returns whether the dialog stays open.
  virtual bool accept(Context& ui, const fs::path& path) = 0;

  FileBrowser browser_;
};

fs::path last_folder(const app::Session& session) {
  const auto& recent = session.services.settings.recent_files;
  return recent.empty() ? session.services.environment.examples_dir : recent.front().parent_path();
}

class OpenDialog : public BrowserDialog {
 public:
  explicit OpenDialog(const app::Session& session) : BrowserDialog(last_folder(session), "") {}
  std::string title() const override { return tr("Open"); }

 private:
  static constexpr std::array kEncodings = {"",
                                            "UTF-8",
                                            "UTF-16",
                                            "GBK",
                                            "Big5",
                                            "Shift-JIS",
                                            "EUC-KR",
                                            "Windows-1250",
                                            "Windows-1251",
                                            "Windows-1252",
                                            "Windows-1253",
                                            "Windows-1254",
                                            "Windows-1257",
                                            "Windows-1258"};

  Message verb() const override { return msg("Open"); }
  std::string encoding() const override { return kEncodings[encoding_]; }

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
    ui.send({&app::Files::load,
             {path, encoding(),
              rule_ == 0 ? std::nullopt : std::optional(all_rules()[rule_ - 1].rule)}});
    return false;
  }

  std::size_t encoding_ = 0;
  std::size_t rule_ = 0;
};

/// It stands for as long as the application asks, so a refused name can be corrected.
class SaveDialog : public BrowserDialog {
 public:
  explicit SaveDialog(const fs::path& suggested)
      : BrowserDialog(suggested.parent_path(), suggested.filename().string()) {}
  std::string title() const override { return tr("Save as"); }

 private:
  Message verb() const override { return msg("Save"); }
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

struct PrintChoice {
  app::Printout printout;
  Message title;
  Message note;
};

constexpr auto kPrintChoices = std::to_array<PrintChoice>({
    {app::Printout::Png, msg("Picture"), msg("The board with the overlays that are on.")},
    {app::Printout::Svg, msg("Drawing"),
     msg("The board with the overlays that are on, sharp at any size.")},
    {app::Printout::Csv, msg("Scores"),
     msg("Every empty point's scores and their terms, for a spreadsheet.")},
    {app::Printout::Handout, msg("Handout"),
     msg("A page to print, with each page or commented position, and the answers apart.")},
});

Label format_label(Message title, std::string_view extension) {
  return {fmt::format("{} ({})", title.english, extension),
          fmt::format("{} ({})", title.text(), extension)};
}

class ExportDialog : public BrowserDialog {
 public:
  ExportDialog(const fs::path& suggested, app::Printout first)
      : BrowserDialog(suggested.parent_path(), suggested.stem().string(),
                      FileBrowser::Shows::Names) {
    for (const formats::Format* format : formats::all_formats()) {
      if (format->write != nullptr) formats_.push_back(format);
    }
    format_ = formats_.size() + (std::ranges::find(kPrintChoices, first, &PrintChoice::printout) -
                                 kPrintChoices.begin());
  }
  std::string title() const override { return tr("Export"); }

 private:
  Message verb() const override { return msg("Export"); }

  void draw_options(Context& ui) override {
    follow_extension();
    std::vector<Choice> choices;
    choices.reserve(formats_.size());
    for (const formats::Format* format : formats_)
      choices.push_back({format_label({format->title}, format->extension)});
    for (const PrintChoice& choice : kPrintChoices)
      choices.push_back({format_label(choice.title, extension_of(choice.printout))});
    form_label(ui, tr("Format"));
    if (const auto picked = dropdown(ui, "Format", choices, format_, dropdown_width(ui, choices))) {
      format_ = *picked;
      loss_.clear();
    }
    if (loss_.empty())
      loss_ = format_ < formats_.size() ? loss_in_words(ui.open.study())
                                        : tr(kPrintChoices[format_ - formats_.size()].note);
    form_note(ui, loss_);
  }

  std::string loss_in_words(const Study& study) const {
    const Study* game = &study;
    const auto writing = formats_[format_]->write({&game, 1});
    if (!writing) return as_sentence(writing.error().message);
    return writing->dropped.empty()
               ? tr("This format holds all of this game.")
               : tr("This format leaves out {list}.", "list"_a = listed(writing->dropped));
  }

  std::string_view extension_at(std::size_t index) const {
    return index < formats_.size() ? formats_[index]->extension
                                   : extension_of(kPrintChoices[index - formats_.size()].printout);
  }

  /// Typing an extension picks its format.
  void follow_extension() {
    const std::string typed = lowercase(browser().named().extension().string());
    if (std::exchange(typed_extension_, typed) == typed) return;
    loss_.clear();
    for (std::size_t i = 0;
         i < formats_.size() + kPrintChoices.size() && extension_at(format_) != typed; ++i) {
      if (extension_at(i) == typed) format_ = i;
    }
  }

  bool accept(Context& ui, const fs::path& path) override {
    if (format_ < formats_.size()) {
      ui.send({app::export_game, formats_[format_], path});
    } else {
      ui.send({app::export_printout, kPrintChoices[format_ - formats_.size()].printout, path});
    }
    return false;
  }

  std::vector<const formats::Format*> formats_;
  std::size_t format_ = 0;
  std::string typed_extension_;
  std::string loss_;
};

class AiFileDialog : public BrowserDialog {
 public:
  /// With a name it saves, and without one it loads.
  AiFileDialog(const fs::path& folder, std::string_view name)
      : BrowserDialog(folder, std::string(name), FileBrowser::Shows::Names),
        saves_(!name.empty()) {}
  std::string title() const override { return saves_ ? tr("Save an AI") : tr("Load an AI"); }

 private:
  Message verb() const override { return saves_ ? msg("Save") : msg("Load"); }

  bool accept(Context& ui, const fs::path& path) override {
    ui.send(saves_ ? app::Command(app::export_printout, app::Printout::Recipe, path)
                   : app::Command(&app::Recipes::load, path));
    return false;
  }

  bool saves_;
};

}  // namespace

std::unique_ptr<Dialog> load_ai_dialog(const app::Session& session) {
  return std::make_unique<AiFileDialog>(session.files.suggested_save_path().parent_path(), "");
}

std::unique_ptr<Dialog> save_ai_dialog(const app::Session& session) {
  return std::make_unique<AiFileDialog>(session.files.suggested_save_path().parent_path(),
                                        session.open.shown_ai()->name);
}

std::unique_ptr<Dialog> open_dialog(const app::Session& session) {
  return std::make_unique<OpenDialog>(session);
}

std::unique_ptr<Dialog> save_dialog(const app::Session& session) {
  return std::make_unique<SaveDialog>(session.files.suggested_save_path());
}

std::unique_ptr<Dialog> export_dialog(const app::Session& session) {
  return std::make_unique<ExportDialog>(
      session.files.suggested_save_path(),
      session.learn.pages().empty() ? app::Printout::Png : app::Printout::Handout);
}

}  // namespace stonelens::ui
