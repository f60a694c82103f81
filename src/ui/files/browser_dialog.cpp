#include "ui/files/browser_dialog.hpp"

#include "app/files/files.hpp"
#include "ui/dialogs/form.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {

bool BrowserDialog::draw(Context& ui) {
  if (!ui.host.ask_for_file) source_ = Source::Own;
  if (source_ == Source::System) return draw_for_system(ui);
  const bool is_download = ui.is_browser() && !reads();
  const bool double_clicked = !is_download && browser_.draw(ui, encoding());
  if (is_download) browser_.draw_name(ui, tr("The name of the download"));
  draw_options(ui);
  const Reply reply = draw_replies(
      ui, {.accept = verb_,
           .can_accept = browser_.has_name(),
           .other = ui.is_browser() && reads() ? msg("Choose a file of your own") : Message{}});
  if (reply == Reply::Other) pick(ui);
  if (reply == Reply::Cancel) {
    cancel(ui);
    return false;
  }
  if (is_download) return reply != Reply::Accept || accept(ui, browser_.named_here());
  const auto path = double_clicked || reply == Reply::Accept ? browser_.accept() : std::nullopt;
  return !path || accept(ui, *path);
}

/// Ours takes its place if the system has none, or if the user cannot find it.
bool BrowserDialog::draw_for_system(Context& ui) {
  using enum FileAnswer::Kind;
  if (!system_ && (extension().empty() || is_confirmed_)) {
    const std::filesystem::path named = browser_.named();
    system_ =
        ui.host.ask_for_file({title(), named.parent_path(),
                              browser_.has_name() ? named.filename().string() + extension() : ""});
  }
  system_ ? hint(ui, tr("Choose the file in the system's dialog.")) : draw_options(ui);
  const Reply reply = draw_replies(ui, {.accept = system_ ? Message{} : verb_,
                                        .other = system_ ? msg("Use Stonelens's own") : Message{}});
  is_confirmed_ = reply == Reply::Accept;
  const FileAnswer answer = system_ ? system_() : FileAnswer();
  ui.view.awaits_system = true;
  if (reply == Reply::Other || answer.kind == Unavailable) source_ = Source::Own;
  if (source_ == Source::Own || answer.kind != Waiting) system_ = nullptr;
  if (reply == Reply::Cancel || answer.kind == Cancelled) {
    cancel(ui);
    return false;
  }
  if (answer.kind != Picked) return true;
  ui.send({&app::Files::agree_to_replace, answer.path});
  // A name that is refused can be corrected there.
  source_ = Source::Own;
  return accept(ui, answer.path);
}

}  // namespace stonelens::ui
