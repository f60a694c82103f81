#include <cstdint>
#include <string>
#include <utility>

#include "base/translation.hpp"
#include "base/version.hpp"
#include "base/yield.hpp"
#include "formats/encoding.hpp"
#include "formats/sgf/names.hpp"
#include "formats/sgf/sgf.hpp"
#include "formats/sgf/spelled_fields.hpp"
#include "formats/sgf/values.hpp"

namespace stonelens::formats::sgf {
namespace {

std::string value_of(const Mark& mark) {
  const std::string at = to_letters(mark.at);
  if (mark.kind == MarkKind::Label) return at + ':' + escaped(mark.text, true);
  return mark.has_two_ends() ? at + ':' + to_letters(mark.to) : at;
}

class GameWriter {
 public:
  GameWriter(const Study& study, std::string& out) : study_(study), tree_(study.tree), out_(out) {}

  void write() {
    out_ += "(;";
    write_header();
    write_content(NodeId::Root);
    break_line();
    for (NodeId node = next(NodeId::Root); node != NodeId::None; node = next(node)) {
      if (is_variation(node) || out_.size() - line_start_ >= kLineLength) break_line();
      out_ += is_variation(node) ? "(;" : ";";
      write_content(node);
    }
    out_ += ")\n";
  }

 private:
  static constexpr std::size_t kLineLength = 72;

  bool is_variation(NodeId node) const {
    const NodeId parent = tree_.parent(node);
    return tree_.first_child(parent) != tree_.last_child(parent);
  }

  /// The next node in pre-order. It closes the variations that it leaves on the way.
  NodeId next(NodeId node) {
    if (tree_.first_child(node) != NodeId::None) return tree_.first_child(node);
    for (; node != NodeId::Root; node = tree_.parent(node)) {
      if (is_variation(node)) out_ += ')';
      if (tree_.next_sibling(node) != NodeId::None) return tree_.next_sibling(node);
    }
    return NodeId::None;
  }

  void break_line() {
    yield();
    if (out_.back() != '\n') out_ += '\n';
    line_start_ = out_.size();
  }

  void put(std::string_view name, std::string_view value) {
    out_.append(name).append("[").append(value).append("]");
  }

  void put_text(std::string_view name, std::string_view text) {
    if (!text.empty()) put(name, escaped(text));
  }

  void write_header() {
    const Header& header = study_.header;
    const RuleTraits& rule = traits(header.rules.rule);
    const auto [width, height] = header.rules.size;
    const std::string_view rule_name = header.info[InfoField::RuleName];
    out_ += fmt::format("FF[4]GM[4]CA[UTF-8]AP[Stonelens:{}]", version());
    put("SZ", width == height ? std::to_string(width) : fmt::format("{}:{}", width, height));
    put_text("RU", rule_name.empty() ? rule.title : rule_name);
    break_line();
    put(kVersionName, std::to_string(kSaveVersion));
    put(kRuleName, rule.name);
    put(kConnectName, std::to_string(header.rules.connect));
    put(kStarterName, header.starter == Symbol::X ? "X" : "O");
    put_text(kAiName, header.ai);
    for (const Side side : kSides) put_text(kPlayerNames[side], header.players[side]);
    put(kSeedName, std::to_string(header.seed));
    break_line();
    std::string_view recipe_name = kRecipeName;
    for (const std::string& text : header.recipes)
      put(std::exchange(recipe_name, {}), escaped(text));
    break_line();
    for (const auto& [name, field] : kInfoNames) {
      if (field != InfoField::RuleName) put_text(name, in_sgf_spelling(field, header.info[field]));
    }
    for (const auto& [name, field] : kTypedNames) {
      const std::string_view typed = header.info[field];
      if (in_sgf_spelling(field, typed) != typed) put_text(name, typed);
    }
    break_line();
  }

  // A property's name stands once, before the first of its values.
  void write_setup(const Setup& setup) {
    for (auto [name, cell] : kSetupNames) {
      for (const Placement& placement : setup.placements) {
        if (placement.cell == cell) put(std::exchange(name, {}), to_letters(placement.point));
      }
    }
    if (setup.turn) {
      put("PL", kSideNames[*setup.turn]);
    } else {
      put(kSameTurnName, "");
    }
  }

  void write_notes(const Notes& notes) {
    for (auto [name, kind] : kMarkNames) {
      for (const Mark& mark : notes.marks) {
        if (mark.kind == kind) put(std::exchange(name, {}), value_of(mark));
      }
    }
    put_text("C", notes.comment);
  }

  void write_page(const Page& page) {
    const Task& task = page.task;
    put(kPageName, escaped(page.title));
    put_text(kPageIdName, page.id);
    if (page.order > 0) put(kOrderName, std::to_string(page.order));
    put_text(kPageAiName, page.ai);
    std::string_view name = kShowName;
    for (const auto& [value, overlay] : kOverlayNames) {
      if (page.overlays.*overlay) put(std::exchange(name, {}), value);
    }
    if (page.difficulty > 0) put(kLevelName, std::to_string(page.difficulty));
    put_text(kTaskName, task.kind == TaskKind::None ? task.unknown_kind : to_string(task.kind));
    name = kAnswerName;
    for (const Point answer : task.answers) put(std::exchange(name, {}), to_letters(answer));
    name = kChoiceName;
    for (const auto& [text, is_right] : task.options)
      put(std::exchange(name, {}), (is_right ? kRightOption : kWrongOption) + escaped(text));
    for (const auto& [text_name, text] : kTaskTextNames) put_text(text_name, task.*text);
  }

  void write_content(NodeId node) {
    if (const auto& move = tree_.move(node)) {
      put(kSideNames[move->side], move->point ? to_letters(*move->point) : "");
    }
    if (const Setup& setup = tree_.setup(node); !setup.empty()) write_setup(setup);
    if (const Notes& notes = tree_.notes(node); !notes.empty()) write_notes(notes);
    if (const Page* page = tree_.page(node)) write_page(*page);
    for (const ForeignProperty& property : tree_.foreign(node)) {
      std::string_view name = property.name == kOffersName ? kOffersNameInLetters : property.name;
      for (const std::string& value : property.values) put(std::exchange(name, {}), value);
    }
    if (node == study_.bookmark) put(kBookmarkName, "");
  }

  const Study& study_;
  const Tree& tree_;
  std::string& out_;
  std::size_t line_start_ = 0;
};

}  // namespace

Result<Writing> write(Games games) {
  if (games.empty()) return fail(tr("there is no game to write"));
  Writing writing;
  for (const Study* game : games) GameWriter(*game, writing.bytes).write();

  // One stray byte could make a reader take the whole file for another encoding.
  if (DecodedText checked = decode_utf8(writing.bytes); checked.converted) {
    writing.dropped.push_back(trn("{n} invalid byte of text", "{n} invalid bytes of text",
                                  static_cast<std::int64_t>(checked.bad_bytes)));
    writing.bytes = *std::move(checked.converted);
  }
  return writing;
}

}  // namespace stonelens::formats::sgf
