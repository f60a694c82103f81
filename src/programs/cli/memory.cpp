#include "base/translation.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/paths.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "store/exchange.hpp"

namespace stonelens::programs {
namespace {

Result<std::int64_t> import_files(store::Store& store, const std::vector<std::string>& files) {
  std::int64_t all = 0;
  for (const std::string& file : files) {
    const auto count = os::read_file(file).and_then(
        [&](const std::string& bytes) { return store::import_db(store, bytes); });
    if (!count) return fail(fmt::format("{}: {}", file, to_string(count.error())));
    all += *count;
  }
  return all;
}

Result<store::ExportedDb> export_file(store::Store& store, const std::string& file) {
  auto exported = store::export_db(store);
  const auto written = exported.and_then(
      [&](const store::ExportedDb& made) { return os::write_file_atomically(file, made.bytes); });
  if (!written) return fail(not_written(file, written.error()));
  return exported;
}

}  // namespace

Result<std::string> memory(const Request& request) {
  if (!request.out.empty() && extension_of(request.out) != ".db")
    return fail(tr("--out: the name must end in .db"));
  const std::filesystem::path path = request.memory_file ? os::full_path(*request.memory_file)
                                                         : os::state_dir() / store::kFileName;
  // A memory that is new does not exist yet, so only its name can tell.
  std::error_code missing;
  const bool is_the_memory =
      path == os::full_path(request.out) || std::filesystem::equivalent(path, request.out, missing);
  if (!request.out.empty() && (is_the_memory || is_input(request, request.out)))
    return fail(out_is_input(request.out));
  store::Store store(path);
  const auto count = [&] {
    return store.contents().map_error([&](const Problem& cause) {
      return Problem{fmt::format("{}: {}", path.string(), cause.message)};
    });
  };
  const auto imported = count().and_then([&](auto) { return import_files(store, request.files); });
  if (!imported) return fail(imported.error());
  const auto exported = request.out.empty() ? store::ExportedDb() : export_file(store, request.out);
  if (!exported) return fail(exported.error());
  const auto contents = count();
  if (!contents) return fail(contents.error());

  if (request.json) {
    return to_text({{"file", path.string()},
                    {"bytes", contents->bytes},
                    {"evaluations", contents->evaluations},
                    {"proofs", contents->proofs},
                    {"claims", contents->claims},
                    {"imported", *imported},
                    {"exported", exported->positions},
                    {"left_out", exported->left_out}});
  }
  std::string text;
  if (!request.files.empty())
    text += trn("Imported {n} position.", "Imported {n} positions.", *imported) + "\n";
  if (!request.out.empty()) {
    text +=
        tr("Exported {file}. {remark}", "file"_a = request.out, "remark"_a = to_string(*exported)) +
        "\n";
  }
  return text + fmt::format("{}: {}\n", path.string(), to_string(*contents));
}

}  // namespace stonelens::programs
