#pragma once

#include <filesystem>
#include <string>

/// What Learn needs other parts for.
namespace stonelens::app {

class Session;

void export_progress(Session& session, const std::filesystem::path& path);
/// Clears the name and all results, for the next student at this computer.
void begin_as_new_student(Session& session);
void export_class(Session& session, const std::filesystem::path& path);

/// Goes to the place that a page's link names: a workspace, or a tab such as "lab/search".
void follow_page_link(Session& session, const std::string& place);

/// Into the class's table if that is shown. Otherwise it is opened.
void take_dropped_file(Session& session, const std::filesystem::path& path);

}  // namespace stonelens::app
