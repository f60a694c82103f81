#include "ui/panels/rule_offer.hpp"

#include <fmt/core.h>

#include "app/edit_commands.hpp"
#include "ui/widgets/controls.hpp"

namespace stonelens::ui {

bool offer_rule(Context& ui, Rule rule) {
  Header header = ui.state.study().header;
  const auto rules = make_rule_set(rule, header.rules.size, header.rules.connect);
  if (!rules) return false;
  if (button(ui,
             {fmt::format("Switch to {}", traits(rule).name),
              tr("Switch to {rule}", "rule"_a = traits(rule).name)},
             {.font = Font::Small})) {
    header.rules = *rules;
    ui.send(app::cmd::SetHeader{std::move(header)});
  }
  return true;
}

}  // namespace stonelens::ui
