#pragma once

#include <filesystem>
#include <string>

namespace stonelens::app {

class Session;

/// Before anything is worded: the language of the settings, or else the system's, or else English.
void use_usual_language(const std::filesystem::path& config_dir);

/// For this window and later ones. What the program had worded in any tab is worded anew.
void choose_language(Session& session, const std::string& code);

}  // namespace stonelens::app
