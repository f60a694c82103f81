#include "base/text.hpp"
#include "ui/analyze/explorer.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/items.hpp"

namespace stonelens::ui {
namespace {

/// "12 games and 1 library, Renju 15x15"
std::string contents_of(const Collection& collection) {
  const auto libraries = std::ranges::count(collection.libraries, true);
  const auto games = std::ssize(collection.studies) - libraries;
  std::vector<std::string> counts;
  if (games > 0) counts.push_back(trn("{n} game", "{n} games", games));
  if (libraries > 0) counts.push_back(trn("{n} library", "{n} libraries", libraries));
  const auto rules =
      mapped<std::string>(collection.rules, [](const RuleSet& each) { return to_string(each); });
  return tr("{games} of {rules}", "games"_a = listed(counts), "rules"_a = listed(rules));
}

void draw_collection(Context& ui, const app::Collections::File& file) {
  const IdScope id(file.path.string());
  const std::string name = file.path.filename().string();
  wide_label(ui, name, button_width(ui, tr("Remove")) + ui.px(8), {Font::Strong});
  tip(ui, file.path.string());
  if (right_button(ui, {"Remove " + name, tr("Remove")}, {.tip = tr("The file itself stays")}))
    ui.send({&app::Collections::remove, file.path});
  if (file.failure) {
    warn(ui, as_sentence(to_string(*file.failure)));
  } else if (file.collection) {
    std::vector<std::string> parts = file.guesses;
    parts.insert(parts.begin(), contents_of(*file.collection));
    draw_fitted(ui, take_strip(ui.px(16)), joined(parts, "; "), quiet(ui));
  }
  if (file.warning)
    warn(ui, tr("Not all of {file} could be read. The first problem: {problem}.", "file"_a = name,
                "problem"_a = to_string(*file.warning)));
}

class CollectionsDialog : public Dialog {
 public:
  explicit CollectionsDialog(const app::Collections& collections) : collections_(collections) {}

  std::string title() const override { return chooser_ ? chooser_->title() : tr("Collections"); }
  float width() const override { return chooser_ ? chooser_->width() : 560; }

  bool draw(Context& ui) override {
    if (chooser_) {
      if (!chooser_->draw(ui)) chooser_.reset();
      return true;
    }
    hint(ui, tr("Add files of games, or libraries, in any format. Analyze then shows how each move "
                "fared in them, in any orientation and order of moves."));
    for (const app::Collections::File& file : collections_.files()) draw_collection(ui, file);
    const bool has_failure = std::ranges::any_of(
        collections_.files(), [](const auto& file) { return file.failure.has_value(); });
    if (!draw_reading(ui, collections_) && has_failure && button(ui, msg("Try again")))
      ui.send(&app::Collections::resume);
    const Reply reply =
        draw_replies(ui, {.accept = msg("Close"), .other = msg("Add a file"), .cancel = {}});
    if (reply == Reply::Other)
      chooser_ = games_file_dialog(ui, msg("Add a collection"), msg("Add"),
                                   with_file(&app::Collections::add));
    return reply == Reply::None || reply == Reply::Other;
  }

 private:
  const app::Collections& collections_;
  std::unique_ptr<Dialog> chooser_;
};

}  // namespace

bool draw_reading(Context& ui, const app::Collections& collections) {
  const std::filesystem::path* file = collections.reading();
  if (file == nullptr && !collections.is_stopped()) return false;
  const Label label = file == nullptr ? msg("Go on reading") : msg("Stop reading");
  const std::string text =
      file == nullptr ? tr("Not all collections have been read.")
                      : tr("Reading {file}: {percent:.0f}%", "file"_a = file->filename().string(),
                           "percent"_a = 100 * collections.progress());
  if (status_line(ui, text, label, Font::Small))
    ui.send(file == nullptr ? &app::Collections::resume : &app::Collections::stop);
  return true;
}

std::unique_ptr<Dialog> collections_dialog(const app::Collections& collections) {
  return std::make_unique<CollectionsDialog>(collections);
}

}  // namespace stonelens::ui
