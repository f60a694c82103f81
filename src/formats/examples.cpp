#include "formats/examples.hpp"

#include "base/translation.hpp"
#include "os/folders.hpp"
#include "os/paths.hpp"

namespace stonelens::formats {
namespace {

/// tools/messages.py collects these texts in the same way: "Find the win 7" without its number.
std::string in_present_language(std::string_view text) {
  const std::size_t space = text.find_last_not_of("0123456789");
  const std::string_view words =
      space < text.size() && text[space] == ' ' ? text.substr(0, space) : text;
  return fmt::format("{}{}", Message{words, "lesson"}.text(), text.substr(words.size()));
}

void translate_study(Study& study) {
  GameInfo& info = study.header.info;
  info.set(InfoField::Name, in_present_language(info[InfoField::Name]));
  Tree& tree = study.tree;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (const std::string& comment = tree.notes(node).comment; !comment.empty())
      tree.edit_notes(node).comment = in_present_language(comment);
    if (tree.page(node) == nullptr) continue;
    Page page = *tree.page(node);
    Task& task = page.task;
    for (std::string* text : {&page.title, &task.question, &task.if_right, &task.if_wrong})
      *text = in_present_language(*text);
    for (TaskOption& option : task.options) option.text = in_present_language(option.text);
    tree.set_page(node, std::move(page));
  }
}

}  // namespace

void translate_if_shipped(std::vector<Study>& games, const std::filesystem::path& file) {
  const std::filesystem::path folder = os::resolved(file).parent_path();
  const std::filesystem::path examples = os::examples_dir();
  if (folder != examples && folder.parent_path() != examples) return;
  for (Study& game : games) translate_study(game);
}

}  // namespace stonelens::formats
