#include "study/opening_record.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/play/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

struct Field {
  InfoField field;
  Message name;
  std::optional<Message> hint;
};

/// Two to a line.
constexpr auto kFields = std::to_array<Field>({
    {InfoField::BlackPlayer, msg("Black")},
    {InfoField::BlackRank, msg("Black's rank")},
    {InfoField::WhitePlayer, msg("White")},
    {InfoField::WhiteRank, msg("White's rank")},
    {InfoField::Event, msg("Event")},
    {InfoField::Round, msg("Round")},
    {InfoField::Venue, msg("venue", "Place")},
    {InfoField::Date, msg("Date"), msg("YYYY-MM-DD")},
    {InfoField::Opening, msg("Opening")},
    {InfoField::Result, msg("Result"), msg("B+, W+R or 0")},
    {InfoField::Name, msg("Title")},
    {InfoField::Source, msg("Source")},
    {InfoField::RuleName, msg("Rule")},
    {InfoField::Swaps, msg("Swaps")},
});

/// The swaps in words.
std::string choices_of(const app::OpenStudy& open) {
  const auto opening = opening_at(open.study(), open.tree().line_end(NodeId::Root));
  if (!opening) return "";
  const auto name = [&](Side side, InfoField field) {
    const std::string_view player = open.study().header.info[field];
    if (!player.empty()) return std::string(player);
    return opening->holder_of(side) == OpeningSeat::A ? tr("Player A") : tr("Player B");
  };
  return choices_in_words(
      *opening, open.voice(),
      {name(Side::Black, InfoField::BlackPlayer), name(Side::White, InfoField::WhitePlayer)});
}

class InformationDialog : public Dialog {
 public:
  explicit InformationDialog(const app::Session& session)
      : info_(session.open.study().header.info), choices_(choices_of(session.open)) {
    first_field = Label(kFields.front().name).name;
  }

  std::string title() const override { return tr("Game information"); }
  float width() const override { return 660; }

  bool draw(Context& ui) override {
    const float half = ImGui::GetContentRegionAvail().x / 2;
    for (std::size_t i = 0; i < kFields.size(); ++i) {
      if (i % 2 == 1) ImGui::SameLine(0, ui.px(16));
      const auto& [field, name, example] = kFields[i];
      form_label(ui, name.text());
      std::string value(info_[field]);
      if (text_field(ui, Label(name).name.c_str(), value,
                     {.width = half - ImGui::GetItemRectSize().x - ui.px(8),
                      .hint = example ? tr(*example).c_str() : ""}))
        info_.set(field, std::move(value));
    }
    if (!choices_.empty()) form_note(ui, choices_);
    form_label(ui, tr("About"));
    if (auto text = about_.draw(ui, "About", info_[InfoField::Comment],
                                {ImGui::GetContentRegionAvail().x, ui.px(76)}))
      info_.set(InfoField::Comment, std::move(*text));
    if (about_.is_active()) ui.take({Key::Enter});
    draw_report(ui);

    const Reply reply = draw_replies(ui, {.accept = msg("Apply")});
    if (reply == Reply::Accept) {
      Header header = ui.open.study().header;
      header.info = info_;
      ui.send({&app::Editing::set_header, header, false});
    }
    return reply == Reply::None;
  }

 private:
  static void draw_report(Context& ui) {
    const app::Loaded& loaded = ui.open.loaded();
    if (loaded.remarks.empty() && loaded.warnings.empty()) return;
    form_label(ui, tr("When read"));
    const Region report("report", ImVec2(0, ui.px(80)));
    for (const auto* lines : {&loaded.remarks, &loaded.warnings}) {
      for (const std::string& line : *lines)
        paragraph(ui, as_sentence(line), {Font::Small, ui.theme.dim});
    }
  }

  GameInfo info_;
  std::string choices_;
  TextArea about_;
};

class LabelDialog : public Dialog {
 public:
  LabelDialog(const app::Session& session, Point point)
      : point_(point), name_(session.open.voice()(point)) {
    first_field = "Label";
    for (const Mark& mark : session.open.tree().notes(session.open.cursor()).marks) {
      if (mark.kind == MarkKind::Label && mark.at == point) text_ = before_ = mark.text;
    }
  }

  std::string title() const override { return tr("Label on {point}", "point"_a = name_); }
  float width() const override { return 300; }

  bool draw(Context& ui) override {
    text_field(ui, "Label", text_, {.hint = tr("Empty to remove it").c_str()});
    const Reply reply = draw_replies(ui, {.accept = msg("Apply")});
    if (reply == Reply::Accept && text_ != before_)
      ui.send({&app::Editing::toggle_mark, {.kind = MarkKind::Label, .at = point_, .text = text_}});
    return reply == Reply::None;
  }

 private:
  Point point_;
  std::string name_;
  std::string text_;
  std::string before_;
};

}  // namespace

std::unique_ptr<Dialog> information_dialog(const app::Session& session) {
  return std::make_unique<InformationDialog>(session);
}

std::unique_ptr<Dialog> label_dialog(const app::Session& session, Point point) {
  return std::make_unique<LabelDialog>(session, point);
}

}  // namespace stonelens::ui
