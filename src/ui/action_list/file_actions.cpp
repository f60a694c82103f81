#include "app/file_commands.hpp"
#include "app/save_commands.hpp"
#include "ui/action_list/parts.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui::action_list {

std::vector<Action> file_actions() {
  return {
      {Id::NewGame, "New game", ctrl('N'), opens(new_game_dialog)},
      {Id::Open, "Open", ctrl('O'), opens(open_dialog)},
      {Id::Recover, "Recover", {}, opens(recover_dialog)},
      {Id::Save, "Save", ctrl('S'), sends(cmd::Save{})},
      {Id::SaveAs, "Save as", ctrl_shift('S'), sends(cmd::SaveAs{})},
      {Id::Export, "Export", ctrl_shift('E'), opens(export_dialog)},
      {Id::Quit, "Quit", ctrl('Q'), sends(cmd::Quit{})},
  };
}

}  // namespace stonelens::ui::action_list
