#include "app/analyze/recollection.hpp"

#include <algorithm>
#include <map>

#include "app/analyze/keeper.hpp"
#include "base/yield.hpp"
#include "rules/fouls.hpp"

namespace stonelens::app {
namespace {

/// By the mover's share of the point, and then quick wins and slow losses first.
std::pair<double, int> promise_of(const Imported::Move& move) {
  const store::Claim& claim = move.claim;
  const auto verdict = claim.verdict();
  return {verdict ? static_cast<int>(verdict->value) / 2.0 : *claim.rate(), -claim.value};
}

}  // namespace

std::string remembered_name(const std::filesystem::path& program) {
  return program.empty() ? "Stonelens" : engine_name(program);
}

Recollection::Answer Recollection::recall(const Question& question, const Work<Answer>& work) {
  Keeper& keeper = *question.keeper;
  const Position& position = question.position;
  Answer answer{keeper.checked(keeper.store.evaluation(position, question.engine)),
                {keeper.checked(keeper.store.claim(position))}};
  std::map<store::Key, std::vector<Point>> equal_points;
  for (const Point point : legal_points(position))
    equal_points[store::pack(identity_of(position.after(point)).key)].push_back(point);
  for (const auto& [key, points] : equal_points) {
    if (should_stop(work.stop)) break;
    const auto claim = keeper.checked(keeper.store.claim(position.after(points.front())));
    if (claim && (claim->verdict() || claim->rate()))
      answer.imported.moves.push_back({points, *claim});
  }
  std::ranges::stable_sort(answer.imported.moves, std::greater(), promise_of);
  return answer;
}

void Recollection::keep(const Analyst& analyst) {
  const EngineRequest* request = analyst.request();
  const engine::Report& report = analyst.output().report;
  if (report.depth == kept_.depth && report.lines == kept_.lines) return;
  kept_ = report;
  if (request == nullptr || request->aim != Aim::Best) return;
  const auto evaluation = store::evaluation_of(remembered_name(request->program), report);
  if (!evaluation) return;
  const std::shared_ptr<Keeper>& keeper = services().memory.keeper();
  // No query, for leaving the position or the program must not cancel it.
  executor().post({.priority = Priority::Long,
                   .strand = keeper.get(),
                   .run = [keeper, position = request->position, found = *evaluation] {
                     keeper->checked(keeper->store.keep(position, found));
                   }});
}

void Recollection::ask(const Analyst& analyst) {
  if (open().workspace() != Workspace::Analyze || open().is_over()) {
    recalling_.clear();
    return;
  }
  const Memory& memory = services().memory;
  const Question question{memory.keeper(), open().position(), remembered_name(analyst.program()),
                          memory.revision()};
  std::optional<Question> last = recalling_.input();
  if (last == question || (last && recalling_.is_running() && last->position == question.position))
    return;
  if (last) last->revision = question.revision;
  // What is only being read again stays meanwhile.
  const bool stays = last == question && recalling_.output() != nullptr;
  recalling_.ask(question, stays ? std::optional(*recalling_.output()) : std::nullopt);
}

void Recollection::follow(const Analyst& analyst) {
  ask(analyst);
  const engine::Report& live = analyst.output().report;
  const std::string name = remembered_name(analyst.program());
  const auto fresh = store::evaluation_of(name, live);
  const Answer* answer = recalling_.output();
  is_remembered_ = analyst.aim() == Aim::Best && answer != nullptr && answer->evaluation &&
                   answer->evaluation->engine == name &&
                   (!fresh || outranks(*answer->evaluation, *fresh));
  report_ = is_remembered_ ? answer->evaluation->report : live;
  if (!is_remembered_) return;
  // Fewer lines may have been asked for then.
  for (const engine::Line& line : live.lines) {
    const auto is_same = [&](const engine::Line& known) { return known.moves[0] == line.moves[0]; };
    if (report_.lines.size() < live.lines.size() && std::ranges::none_of(report_.lines, is_same))
      report_.lines.push_back(line);
  }
}

const store::Evaluation* Recollection::remembered() const {
  const Answer* answer = recalling_.output();
  return is_remembered_ && answer != nullptr && answer->evaluation ? &*answer->evaluation : nullptr;
}

const Imported& Recollection::imported() const {
  static const Imported kNone;
  return recalling_.output() == nullptr ? kNone : recalling_.output()->imported;
}

}  // namespace stonelens::app
