// The desktop portal, which shows the dialog of whatever desktop runs.

#include <memory>

#include <gio/gio.h>

#include "platform/desktop/services.hpp"

namespace stonelens::platform {
namespace {

using Kind = ui::FileAnswer::Kind;

constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kRequest = "org.freedesktop.portal.Request";

template <auto Free>
struct Freeing {
  void operator()(auto* pointer) const { Free(pointer); }
};
using Variant = std::unique_ptr<GVariant, Freeing<g_variant_unref>>;
using Text = std::unique_ptr<char, Freeing<g_free>>;

/// Asked for a bus that is not there, GLib would start one.
bool has_session_bus() {
  const Text socket(g_build_filename(g_get_user_runtime_dir(), "bus", nullptr));
  return g_getenv("DBUS_SESSION_BUS_ADDRESS") != nullptr ||
         g_file_test(socket.get(), G_FILE_TEST_EXISTS) != 0;
}

class PortalDialog {
 public:
  explicit PortalDialog(const ui::FileQuestion& question)
      : bus_(has_session_bus() ? g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr) : nullptr) {
    if (!bus_) return;
    g_dbus_connection_set_exit_on_close(bus_.get(), FALSE);
    subscription_ =
        g_dbus_connection_signal_subscribe(bus_.get(), kPortal, kRequest, "Response", nullptr,
                                           nullptr, G_DBUS_SIGNAL_FLAGS_NONE, hear, this, nullptr);
    const Text name(g_utf8_make_valid(question.name.c_str(), -1));
    constexpr int kPatienceMillis = 3000;
    const Variant reply(g_dbus_connection_call_sync(
        bus_.get(), kPortal, "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.FileChooser", question.name.empty() ? "OpenFile" : "SaveFile",
        g_variant_new_parsed("('', %s, {'current_folder': <%^ay>, 'current_name': <%s>})",
                             question.title.c_str(), question.folder.c_str(), name.get()),
        G_VARIANT_TYPE("(o)"), G_DBUS_CALL_FLAGS_NONE, kPatienceMillis, nullptr, nullptr));
    if (!reply) return;
    request_ =
        g_variant_get_string(Variant(g_variant_get_child_value(reply.get(), 0)).get(), nullptr);
    answer_.kind = Kind::Waiting;
  }
  PortalDialog(const PortalDialog&) = delete;
  PortalDialog& operator=(const PortalDialog&) = delete;

  ~PortalDialog() {
    if (!bus_) return;
    g_dbus_connection_signal_unsubscribe(bus_.get(), subscription_);
    if (answer_.kind != Kind::Waiting) return;
    g_dbus_connection_call(bus_.get(), kPortal, request_.c_str(), kRequest, "Close", nullptr,
                           nullptr, G_DBUS_CALL_FLAGS_NONE, -1, nullptr, nullptr, nullptr);
  }

  ui::FileAnswer answer() const {
    while (g_main_context_iteration(nullptr, FALSE) != 0) {
    }
    return answer_;
  }

 private:
  static void hear(GDBusConnection* /*bus*/, const char* /*sender*/, const char* path,
                   const char* /*interface*/, const char* /*signal*/, GVariant* response,
                   void* user) {
    PortalDialog& self = *static_cast<PortalDialog*>(user);
    if (self.request_ != path || g_variant_is_of_type(response, G_VARIANT_TYPE("(ua{sv})")) == 0)
      return;
    const Variant results(g_variant_get_child_value(response, 1));
    const Variant uris(g_variant_lookup_value(results.get(), "uris", G_VARIANT_TYPE_STRING_ARRAY));
    const bool is_chosen =
        g_variant_get_uint32(Variant(g_variant_get_child_value(response, 0)).get()) == 0;
    self.answer_ = {Kind::Cancelled};
    if (!is_chosen || !uris || g_variant_n_children(uris.get()) == 0) return;
    const Variant uri(g_variant_get_child_value(uris.get(), 0));
    const Text file(
        g_filename_from_uri(g_variant_get_string(uri.get(), nullptr), nullptr, nullptr));
    self.answer_ =
        file ? ui::FileAnswer{Kind::Picked, file.get()} : ui::FileAnswer{Kind::Unavailable};
  }

  std::unique_ptr<GDBusConnection, Freeing<g_object_unref>> bus_;
  unsigned subscription_ = 0;
  std::string request_;
  ui::FileAnswer answer_{Kind::Unavailable};
};

}  // namespace

ui::SystemDialog ask_for_file(const ui::FileQuestion& question) {
  return [dialog = std::make_shared<PortalDialog>(question)] { return dialog->answer(); };
}

}  // namespace stonelens::platform
