#include "app/files/exports.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/file_browser.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"

namespace stonelens::ui {
namespace {

namespace fs = std::filesystem;
using Shows = FileBrowser::Shows;

constexpr auto kEncodings = std::to_array<const char*>(
    {"", "UTF-16", "UTF-8", "GBK", "Big5", "Shift-JIS", "EUC-KR", "Windows-1250", "Windows-1251",
     "Windows-1252", "Windows-1253", "Windows-1254", "Windows-1257", "Windows-1258"});
constexpr auto kExportEncodings = std::span(kEncodings).subspan<2>();

class BrowserDialog : public Dialog {
 public:
  BrowserDialog(Message title, Message verb, Shows shows, const fs::path& folder,
                std::string name = "")
      : title_(title), verb_(verb), browser_(folder, std::move(name), shows) {}

  std::string title() const override { return tr(title_); }
  float width() const override { return source_ == Source::System ? 460 : 720; }

  bool draw(Context& ui) override {
    if (!ui.host.ask_for_file) source_ = Source::Own;
    if (source_ == Source::System) return draw_for_system(ui);
    const bool is_download = ui.is_browser() && !reads();
    const bool double_clicked = !is_download && browser_.draw(ui, encoding());
    if (is_download) browser_.draw_name(ui, tr("The name of the download"));
    draw_options(ui);
    const Reply reply = draw_replies(
        ui, {.accept = verb_,
             .can_accept = browser_.has_name(),
             .other = ui.is_browser() && reads() ? msg("Choose a file of your own") : Message{}});
    if (reply == Reply::Other) pick(ui);
    if (reply == Reply::Cancel) {
      cancel(ui);
      return false;
    }
    if (is_download) return reply != Reply::Accept || accept(ui, browser_.named_here());
    const auto path = double_clicked || reply == Reply::Accept ? browser_.accept() : std::nullopt;
    return !path || accept(ui, *path);
  }

 protected:
  enum class Source : std::uint8_t { System, Own };

  const FileBrowser& browser() const { return browser_; }
  void use(Source source) { source_ = source; }

 private:
  /// Ours takes its place if the system has none, or if the user cannot find it.
  bool draw_for_system(Context& ui) {
    using enum FileAnswer::Kind;
    if (!system_ && (extension().empty() || is_confirmed_)) {
      const fs::path named = browser_.named();
      system_ = ui.host.ask_for_file(
          {title(), named.parent_path(),
           browser_.has_name() ? named.filename().string() + extension() : ""});
    }
    system_ ? hint(ui, tr("Choose the file in the system's dialog.")) : draw_options(ui);
    const Reply reply =
        draw_replies(ui, {.accept = system_ ? Message{} : verb_,
                          .other = system_ ? msg("Use Stonelens's own") : Message{}});
    is_confirmed_ = reply == Reply::Accept;
    const FileAnswer answer = system_ ? system_() : FileAnswer();
    ui.view.awaits_system = true;
    if (reply == Reply::Other || answer.kind == Unavailable) source_ = Source::Own;
    if (source_ == Source::Own || answer.kind != Waiting) system_ = nullptr;
    if (reply == Reply::Cancel || answer.kind == Cancelled) {
      cancel(ui);
      return false;
    }
    if (answer.kind != Picked) return true;
    ui.send({&app::Files::agree_to_replace, answer.path});
    // A name that is refused can be corrected there.
    source_ = Source::Own;
    return accept(ui, answer.path);
  }

  /// Set if it depends on the options, which must then be chosen first.
  virtual std::string extension() const { return ""; }
  virtual bool reads() const { return false; }
  virtual void pick(Context& /*ui*/) const {}
  virtual std::string encoding() const { return ""; }
  virtual void draw_options(Context& /*ui*/) {}
  virtual void cancel(Context& /*ui*/) {}
  /// Returns whether the dialog stays open.
  virtual bool accept(Context& ui, const fs::path& path) = 0;

  Message title_;
  Message verb_;
  FileBrowser browser_;
  Source source_ = Source::System;
  SystemDialog system_;
  bool is_confirmed_ = false;
};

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

/// A game's format, or else a printout with a note on it.
struct ExportKind {
  Message title;
  std::string_view extension;
  const formats::Format* format = nullptr;
  app::Printout printout{};
  Message note;

  bool takes_encoding() const { return format != nullptr && format->write_through != nullptr; }
};

std::vector<ExportKind> export_kinds(bool is_browser, bool has_proof) {
  std::vector<ExportKind> kinds;
  for (const formats::Format* format : formats::all_formats()) {
    if (format->write != nullptr) kinds.push_back({{format->title}, format->extension, format});
  }
  const auto add = [&](app::Printout printout, Message title, Message note) {
    kinds.push_back({title, extension_of(printout), nullptr, printout, note});
  };
  using enum app::Printout;
  add(Png, msg("Picture"), msg("The board with the overlays that are on."));
  add(Svg, msg("Drawing"), msg("The board with the overlays that are on, sharp at any size."));
  add(Csv, msg("Scores"), msg("Every empty point's scores and their terms, for a spreadsheet."));
  add(Handout, msg("Handout"),
      msg("A page to print, with each page or commented position, and the answers apart."));
  if (has_proof)
    add(Proof, msg("Proof"),
        msg("The whole proof of this win, which stonelens-cli verify can check."));
  if (is_browser)
    add(Page, msg("Stonelens with this study"),
        msg("One file to hand out. It opens in any browser, a lesson at its first page."));
  return kinds;
}

std::string loss_in_words(const ExportKind& kind, const Study& study, std::string_view encoding) {
  if (kind.format == nullptr) return tr(kind.note);
  const Study* game = &study;
  const auto writing = formats::write_in(encoding, *kind.format, {&game, 1});
  if (!writing) return as_sentence(writing.error().message);
  const std::string remarks = app::remarks_on(*writing);
  return remarks.empty() ? tr("This format holds all of this game.") : remarks;
}

class ExportDialog : public BrowserDialog {
 public:
  ExportDialog(const fs::path& suggested, app::Printout first, bool is_browser, bool has_proof)
      : BrowserDialog(msg("Export"), msg("Export"), Shows::Names, suggested.parent_path(),
                      suggested.stem().string()),
        kinds_(export_kinds(is_browser, has_proof)),
        kind_(index_in(kinds_, extension_of(first), &ExportKind::extension)) {}

 private:
  void draw_options(Context& ui) override {
    follow_extension();
    const auto choices = mapped<Choice>(kinds_, [](const ExportKind& kind) {
      const std::string extension = fmt::format(" ({})", kind.extension);
      return Choice{{Label(kind.title).name + extension, tr(kind.title) + extension}};
    });
    form_label(ui, tr("Format"));
    if (const auto picked = dropdown(ui, "Format", choices, kind_, dropdown_width(ui, choices))) {
      kind_ = *picked;
      loss_.clear();
    }
    if (kinds_[kind_].takes_encoding()) draw_encoding(ui);
    if (loss_.empty())
      loss_ = loss_in_words(kinds_[kind_], ui.open.study(), encoding_for(kinds_[kind_]));
    form_note(ui, loss_);
  }

  void draw_encoding(Context& ui) {
    const auto choices =
        mapped<Choice>(kExportEncodings, [](const char* name) { return Choice{verbatim(name)}; });
    form_label(ui, tr("Encoding"));
    if (const auto picked =
            dropdown(ui, "Encoding", choices, encoding_, dropdown_width(ui, choices))) {
      encoding_ = *picked;
      loss_.clear();
    }
  }

  std::string encoding_for(const ExportKind& kind) const {
    return kind.takes_encoding() ? kExportEncodings[encoding_] : "";
  }

  std::string extension() const override { return std::string(kinds_[kind_].extension); }

  /// Typing an extension picks its format.
  void follow_extension() {
    const std::string typed = lowercase(browser().named().extension().string());
    if (std::exchange(typed_extension_, typed) == typed) return;
    loss_.clear();
    const std::size_t named = index_in(kinds_, typed, &ExportKind::extension);
    if (named < kinds_.size() && kinds_[kind_].extension != typed) kind_ = named;
  }

  bool accept(Context& ui, const fs::path& path) override {
    const std::size_t named =
        index_in(kinds_, lowercase(path.extension().string()), &ExportKind::extension);
    const bool was_typed_here = path.filename() == browser().named().filename();
    const ExportKind& kind =
        kinds_[was_typed_here || named == kinds_.size() || kinds_[named].extension == extension()
                   ? kind_
                   : named];
    ui.send(kind.format != nullptr
                ? app::Command(app::export_game, kind.format, path, encoding_for(kind))
                : app::Command(app::export_printout, kind.printout, path));
    return false;
  }

  std::vector<ExportKind> kinds_;
  std::size_t kind_;
  std::size_t encoding_ = 0;
  std::string typed_extension_;
  std::string loss_;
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

std::unique_ptr<Dialog> games_file_dialog(const Context& ui, Message title, Message verb,
                                          FileUse use) {
  return std::make_unique<PathDialog>(title, verb, Shows::Games, last_folder(ui.services), "",
                                      std::move(use));
}

std::unique_ptr<Dialog> any_file_dialog(const Context& ui, Message title, Message verb,
                                        const std::string& suggested, FileUse use) {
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
    ui.pick_file([](const fs::path& path) { return app::Command(&app::Recipes::load, path); });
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

std::unique_ptr<Dialog> export_dialog(const app::Session& session) {
  return std::make_unique<ExportDialog>(
      session.files.suggested_save_path(),
      session.learn.pages().empty() ? app::Printout::Png : app::Printout::Handout,
      session.services.environment.is_browser(), session.analyze.proofs.proof() != nullptr);
}

}  // namespace stonelens::ui
