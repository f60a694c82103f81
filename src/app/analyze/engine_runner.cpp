#include "app/analyze/engine_runner.hpp"

#include "app/analyze/ranking.hpp"
#include "protocol/wire.hpp"

namespace stonelens::app {

std::string engine_name(const std::filesystem::path& program) {
  constexpr std::string_view kPrefix = "pbrain-";
  const std::string name =
      (program.extension() == ".exe" ? program.stem() : program.filename()).string();
  return name.starts_with(kPrefix) && name != kPrefix ? name.substr(kPrefix.size()) : name;
}

bool can_take_a_side(const std::filesystem::path& program, const RuleSet& rules) {
  return (protocol::is_script(program) ? protocol::bot_rule_code(rules)
                                       : protocol::rule_code(rules))
      .has_value();
}

EngineRequest::EngineRequest(std::filesystem::path path, const OpenStudy& open)
    : program(std::move(path)), position(open.position()) {
  if (open.game().is_regular()) history = open.game().moves();
}

EngineRunner::EngineRunner(Executor& executor, Priority priority)
    : executor_(executor), search_(executor, priority, run) {}

EngineOutput EngineRunner::run(const Search& search, const Work<EngineOutput>& work) {
  constexpr std::chrono::milliseconds kTimeForAskedMove(800);
  const EngineRequest& request = search.request;
  EngineOutput output = search.known;
  if (request.asked) {
    const auto answer =
        search.engine->search(request.position, request.history,
                              {.time = kTimeForAskedMove, .only = {*request.asked}}, work.stop);
    if (!answer) return {.failure = answer.error()};
    if (!answer->lines.empty()) output.asked = answer->lines.front();
    work.show(output);
    if (work.stop.stop_requested()) return output;
  }
  if (request.aim != Aim::Best) return rank_for_aim(*search.engine, request, output, work);
  // A search that starts again does not replace deeper lines on its way back to them.
  const auto last =
      search.engine->search(request.position, request.history, request.limits, work.stop,
                            [&](const engine::Report& report) {
                              if (report.lines.empty() || report.depth < output.report.depth)
                                return;
                              output.report = report;
                              work.show(output);
                            });
  if (!last) output.failure = last.error();
  if (last && !last->lines.empty()) output.report = *last;
  return output;
}

const EngineOutput& EngineRunner::output() const {
  static const EngineOutput kNone;
  return search_.output() == nullptr ? kNone : *search_.output();
}

void EngineRunner::start(EngineRequest request, EngineOutput known) {
  constexpr std::size_t kMemory = std::size_t{128} << 20U;
  const std::pair wanted(request.program, request.threads);
  if (std::exchange(made_for_, wanted) != wanted) release();
  if (!engine_)
    engine_ =
        protocol::make_engine({request.program}, {.threads = request.threads, .memory = kMemory});
  search_.ask({engine_, std::move(request), known}, known);
}

void EngineRunner::follow(const std::optional<EngineRequest>& request) {
  if (!request || !search_.input()) {
    request ? start(*request, {}) : search_.clear();
    return;
  }
  EngineRequest last = search_.input()->request;
  if (request == last) return;
  // A question about one move leaves the lines as they are.
  last.asked = request->asked;
  start(*request, request == last ? EngineOutput{output().report} : EngineOutput{});
}

void EngineRunner::resume() {
  if (request() != nullptr) start(*request(), {output().report, output().asked});
}

void EngineRunner::release() {
  search_.clear();
  if (engine_) executor_.dispose(std::move(engine_));
}

}  // namespace stonelens::app
