#include "app/edit_commands.hpp"
#include "base/text.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

struct Field {
  InfoField field;
  const char* name;
  const char* hint = "";
};

/// Two to a line.
constexpr auto kFields = std::to_array<Field>({
    {InfoField::BlackPlayer, "Black"},
    {InfoField::BlackRank, "Black's rank"},
    {InfoField::WhitePlayer, "White"},
    {InfoField::WhiteRank, "White's rank"},
    {InfoField::Event, "Event"},
    {InfoField::Round, "Round"},
    {InfoField::Venue, "Place"},
    {InfoField::Date, "Date", "YYYY-MM-DD"},
    {InfoField::Opening, "Opening"},
    {InfoField::Result, "Result", "B+, W+R or 0"},
    {InfoField::Name, "Title"},
    {InfoField::Source, "Source"},
});

class InformationDialog : public Dialog {
 public:
  explicit InformationDialog(const app::State& state) : info_(state.study().header.info) {}

  std::string title() const override { return "Game information"; }
  float width() const override { return 660; }

  bool draw(Context& ui) override {
    const float half = (ImGui::GetContentRegionAvail().x / 2) - ui.px(104);
    for (std::size_t i = 0; i < kFields.size(); ++i) {
      if (i % 2 == 1) ImGui::SameLine(0, ui.px(16));
      form_label(ui, kFields[i].name);
      std::string value(info_[kFields[i].field]);
      if (text_field(ui, kFields[i].name, value,
                     {.width = half, .focus = i == 0 && is_new_, .hint = kFields[i].hint}))
        info_.set(kFields[i].field, std::move(value));
    }
    is_new_ = false;
    form_label(ui, "About");
    if (auto text = about_.draw(ui, "About", info_[InfoField::Comment],
                                {ImGui::GetContentRegionAvail().x, ui.px(76)}, false))
      info_.set(InfoField::Comment, std::move(*text));
    if (about_.is_active()) ui.take({Key::Enter});
    draw_report(ui);

    const Reply reply = draw_replies(ui, {.accept = "Apply"});
    if (reply == Reply::Accept) {
      Header header = ui.state.study().header;
      header.info = info_;
      ui.send(app::cmd::SetHeader{std::move(header)});
    }
    return reply == Reply::None;
  }

 private:
  static void draw_report(Context& ui) {
    if (ui.state.reading_report.empty()) return;
    form_label(ui, "When read");
    const Region report("report", ImVec2(0, ui.px(80)));
    for (const std::string& line : ui.state.reading_report)
      paragraph(ui, capitalized(line) + ".", {Font::Small, ui.theme.dim});
  }

  GameInfo info_;
  TextArea about_;
  bool is_new_ = true;
};

class LabelDialog : public Dialog {
 public:
  LabelDialog(const app::State& state, Point point) : point_(point), name_(state.voice()(point)) {
    for (const Mark& mark : state.study().tree.notes(state.study().cursor()).marks) {
      if (mark.kind == MarkKind::Label && mark.at == point) text_ = before_ = mark.text;
    }
  }

  std::string title() const override { return "Label on " + name_; }
  float width() const override { return 300; }

  bool draw(Context& ui) override {
    text_field(ui, "Label", text_,
               {.focus = std::exchange(is_new_, false), .hint = "Empty to remove it"});
    const Reply reply = draw_replies(ui, {.accept = "Apply"});
    if (reply == Reply::Accept && text_ != before_)
      ui.send(app::cmd::ToggleMark{{.kind = MarkKind::Label, .at = point_, .text = text_}});
    return reply == Reply::None;
  }

 private:
  Point point_;
  std::string name_;
  std::string text_;
  std::string before_;
  bool is_new_ = true;
};

}  // namespace

std::unique_ptr<Dialog> information_dialog(const app::State& state) {
  return std::make_unique<InformationDialog>(state);
}

std::unique_ptr<Dialog> label_dialog(const app::State& state, Point point) {
  return std::make_unique<LabelDialog>(state, point);
}

}  // namespace stonelens::ui
