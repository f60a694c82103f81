#include "app/files/exports.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/files/browser_dialog.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"

namespace stonelens::ui {
namespace {

namespace fs = std::filesystem;

constexpr auto kExportEncodings = std::span(kEncodings).subspan<2>();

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
      : BrowserDialog(msg("Export"), msg("Export"), FileBrowser::Shows::Names,
                      suggested.parent_path(), suggested.stem().string()),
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

}  // namespace

std::unique_ptr<Dialog> export_dialog(const app::Session& session) {
  return std::make_unique<ExportDialog>(
      session.files.suggested_save_path(),
      session.learn.pages().empty() ? app::Printout::Png : app::Printout::Handout,
      session.services.environment.is_browser(), session.analyze.proofs.proof() != nullptr);
}

}  // namespace stonelens::ui
