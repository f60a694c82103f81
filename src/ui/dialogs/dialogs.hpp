#pragma once

#include <memory>

#include "app/session.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

std::unique_ptr<Dialog> new_game_dialog(const app::Session& session);
/// The same choices, applied to the present position.
std::unique_ptr<Dialog> rules_dialog(const app::Session& session);

/// With the system's dialog if it has one.
void choose_study(Context& ui);
void choose_ai_file(Context& ui);
/// For a file of games to read. Null in a browser, which opens its own picker.
std::unique_ptr<Dialog> games_file_dialog(Context& ui, Message title, Message verb, FileUse use);
/// For a file of any kind: one to write if a name is suggested, and else one to read, as above.
std::unique_ptr<Dialog> any_file_dialog(Context& ui, Message title, Message verb,
                                        const std::string& suggested, FileUse use);

/// For a folder, or one file in it. A browser has none.
std::unique_ptr<Dialog> folder_dialog(const Context& ui, Message title, Message verb, FileUse use);

std::unique_ptr<Dialog> open_dialog(const app::Session& session);
std::unique_ptr<Dialog> save_dialog(const app::Session& session);
std::unique_ptr<Dialog> export_dialog(const app::Session& session);
std::unique_ptr<Dialog> save_ai_dialog(const app::Session& session);
std::unique_ptr<Dialog> recover_dialog(const app::Session& session);

std::unique_ptr<Dialog> information_dialog(const app::Session& session);
std::unique_ptr<Dialog> game_list_dialog(const app::Session& session);
std::unique_ptr<Dialog> label_dialog(const app::Session& session, Point point);
std::unique_ptr<Dialog> engines_dialog(const app::Session& session);
std::unique_ptr<Dialog> help_dialog(const app::Session& session);

/// For the application's open question or slow load or merge. Null if there is none.
std::unique_ptr<Dialog> prompt_dialog(const app::Session& session);

}  // namespace stonelens::ui
