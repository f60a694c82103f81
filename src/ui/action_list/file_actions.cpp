#include "ui/action_list/parts.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace stonelens::ui::action_list {

std::vector<Action> file_actions() {
  return {
      {Id::NewGame, msg("New game"), ctrl('N'), opens(new_game_dialog)},
      {Id::Open, msg("Open"), ctrl('O'), opens(open_dialog)},
      {Id::Recover, msg("Recover"), {}, opens(recover_dialog)},
      {Id::Save, msg("Save"), ctrl('S'), sends(&app::Files::save)},
      {Id::SaveAs, msg("Save as"), ctrl_shift('S'), sends(&app::Files::save_as)},
      {Id::Export, msg("Export"), ctrl_shift('E'), opens(export_dialog)},
      {Id::Quit, msg("Quit"), ctrl('Q'), sends(&app::Files::close)},
  };
}

}  // namespace stonelens::ui::action_list
