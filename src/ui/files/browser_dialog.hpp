#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "ui/context.hpp"
#include "ui/files/file_browser.hpp"

namespace stonelens::ui {

/// The first is to detect it. Only those from UTF-8 on can be written.
inline constexpr auto kEncodings = std::to_array<const char*>(
    {"", "UTF-16", "UTF-8", "GBK", "Big5", "Shift-JIS", "EUC-KR", "Windows-1250", "Windows-1251",
     "Windows-1252", "Windows-1253", "Windows-1254", "Windows-1257", "Windows-1258"});

/// Asks for one file, with the system's dialog or with our own.
class BrowserDialog : public Dialog {
 public:
  BrowserDialog(Message title, Message verb, FileBrowser::Shows shows,
                const std::filesystem::path& folder, std::string name = "")
      : title_(title), verb_(verb), browser_(folder, std::move(name), shows) {}

  std::string title() const override { return tr(title_); }
  float width() const override { return source_ == Source::System ? 460 : 720; }

  bool draw(Context& ui) override;

 protected:
  enum class Source : std::uint8_t { System, Own };

  const FileBrowser& browser() const { return browser_; }
  void use(Source source) { source_ = source; }

 private:
  bool draw_for_system(Context& ui);

  /// Set if it depends on the options, which must then be chosen first.
  virtual std::string extension() const { return ""; }
  virtual bool reads() const { return false; }
  virtual void pick(Context& /*ui*/) const {}
  virtual std::string encoding() const { return ""; }
  virtual void draw_options(Context& /*ui*/) {}
  virtual void cancel(Context& /*ui*/) {}
  /// Returns whether the dialog stays open.
  virtual bool accept(Context& ui, const std::filesystem::path& path) = 0;

  Message title_;
  Message verb_;
  FileBrowser browser_;
  Source source_ = Source::System;
  SystemDialog system_;
  bool is_confirmed_ = false;
};

}  // namespace stonelens::ui
