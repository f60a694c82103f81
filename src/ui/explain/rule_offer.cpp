#include <fmt/core.h>

#include "app/edit/editing.hpp"
#include "ui/explain/panels.hpp"

namespace stonelens::ui {

bool offer_rule(Context& ui, Rule rule) {
  Header header = ui.open.study().header;
  const auto rules = make_rule_set(rule, header.rules.size, header.rules.connect);
  if (!rules) return false;
  if (button(ui,
             {fmt::format("Switch to {}", traits(rule).name),
              tr("Switch to {rule}", "rule"_a = traits(rule).name)},
             {.font = Font::Small})) {
    header.rules = *rules;
    ui.send({&app::Editing::set_header, std::move(header), false});
  }
  return true;
}

}  // namespace stonelens::ui
