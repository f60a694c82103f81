#include "platform/desktop/services.hpp"

// clang-format off
#include <windows.h>
#include <commdlg.h>
// clang-format on

#include <cstring>

#include "base/translation.hpp"
#include "print/raster/png_file.hpp"

namespace stonelens::platform {
namespace {

bool put_on_clipboard(UINT format, std::string_view bytes) {
  HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes.size());
  if (memory == nullptr) return false;
  std::memcpy(GlobalLock(memory), bytes.data(), bytes.size());
  GlobalUnlock(memory);
  if (SetClipboardData(format, memory) != nullptr) return true;
  GlobalFree(memory);
  return false;
}

/// On white, with the rows from the bottom up.
std::string bitmap_of(const print::Canvas& canvas) {
  const auto [width, height] = canvas.size();
  const BITMAPINFOHEADER header{.biSize = sizeof(BITMAPINFOHEADER),
                                .biWidth = width,
                                .biHeight = height,
                                .biPlanes = 1,
                                .biBitCount = 32,
                                .biCompression = BI_RGB};
  std::string bytes(sizeof(header), 0);
  std::memcpy(bytes.data(), &header, sizeof(header));
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x) {
      const auto [red, green, blue, opacity] = canvas.at(x, y);
      for (const int channel : {int{blue}, int{green}, int{red}, 255})
        bytes += static_cast<char>(255 - ((255 - channel) * opacity / 255));
    }
  }
  return bytes;
}

}  // namespace

/// It returns only once the dialog has closed, as Windows runs the dialog's own loop meanwhile.
ui::SystemDialog ask_for_file(const ui::FileQuestion& question) {
  constexpr DWORD kLongestPath = 32'768;
  const bool saves = !question.name.empty();
  const std::wstring title = std::filesystem::path(question.title).wstring();
  const std::wstring folder = std::filesystem::path(question.folder).make_preferred().wstring();
  std::wstring file = std::filesystem::path(question.name).wstring();
  file.resize(kLongestPath);
  OPENFILENAMEW dialog{
      .lStructSize = sizeof(OPENFILENAMEW),
      .hwndOwner = GetActiveWindow(),
      .lpstrFile = file.data(),
      .nMaxFile = kLongestPath,
      .lpstrInitialDir = folder.c_str(),
      .lpstrTitle = title.c_str(),
      .Flags = static_cast<DWORD>(OFN_NOCHANGEDIR | OFN_HIDEREADONLY |
                                  (saves ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST))};
  ui::FileAnswer answer{ui::FileAnswer::Kind::Picked};
  if ((saves ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) == 0)
    answer.kind = CommDlgExtendedError() == 0 ? ui::FileAnswer::Kind::Cancelled
                                              : ui::FileAnswer::Kind::Unavailable;
  answer.path = file.substr(0, file.find(L'\0'));
  return [answer] { return answer; };
}

Result<void> copy_picture(const print::Canvas& canvas) {
  const Result<std::string> png = print::encode_png(canvas);
  if (!png) return fail(png.error());
  const bool is_open = OpenClipboard(GetActiveWindow()) != 0;
  const bool is_copied = is_open && EmptyClipboard() != 0 &&
                         put_on_clipboard(CF_DIB, bitmap_of(canvas)) &&
                         put_on_clipboard(RegisterClipboardFormatW(L"PNG"), *png);
  if (is_open) CloseClipboard();
  if (!is_copied) return fail(tr("another program is using the clipboard"));
  return {};
}

}  // namespace stonelens::platform
