#include <condition_variable>
#include <filesystem>
#include <thread>

#include "base/translation.hpp"
#include "coach/proof_study.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/search/proof_words.hpp"
#include "explain/voice.hpp"
#include "os/console.hpp"
#include "os/interruption.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "programs/cli/verdicts.hpp"
#include "rules/notation.hpp"
#include "solver/perfect.hpp"

namespace stonelens::programs {
namespace {

using solver::PerfectPlay;
using solver::Verdict;
using solver::WinKind;
using solver::Worth;

Json worth_fields(const std::optional<Worth>& worth) {
  return {{"result", worth ? to_string(worth->value) : "unknown"},
          {"plies", worth ? or_null(worth->plies) : Json()}};
}

char sign_of(const std::optional<Worth>& worth) {
  if (!worth) return '?';
  if (worth->value == solver::Value::Draw) return '=';
  return worth->value == solver::Value::Win ? '+' : '-';
}

std::string play_text(const Game& game, const PerfectPlay& play, const solver::Budget& budget) {
  if (game.outcome().is_over()) return board_text(game);
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  std::map<Point, char> signs;
  std::vector<std::pair<std::optional<Worth>, std::vector<Point>>> alike;
  for (const auto& [point, worth] : play.cells) {
    signs[point] = sign_of(worth);
    auto same = std::ranges::find(alike, worth, [](const auto& entry) { return entry.first; });
    if (same == alike.end()) same = alike.insert(same, {worth, {}});
    same->second.push_back(point);
  }
  std::string text =
      board_text(game, signs) + explain::value_in_words(play.worth, position.turn, say) + "\n";
  if (!play.line.empty()) text += explain::describe_best_line(play.line, say).text + "\n";
  text += "\n";
  for (const auto& [worth, points] : alike)
    text += fmt::format("  {} {:<20}{}\n", sign_of(worth), explain::in_words(worth), say(points));
  if (play.out_of_budget) text += "\n" + advice(budget, false);
  return text + "\n" + effort_text(play.effort);
}

Result<std::string> solve_perfect(const Request& request, const Game& game,
                                  const solver::Budget& budget) {
  const Position& position = game.position();
  PerfectPlay play;
  if (game.outcome().is_over()) {
    // The stones alone do not show a foul or two passes.
    play.worth = solver::worth_of_ending(game.outcome().status, position.turn);
  } else {
    if (const auto can = solver::can_solve_perfectly(position); !can) return fail(can.error());
    play = solver::solve_perfectly(position, budget);
  }
  if (!request.json) return play_text(game, play, budget);
  Json answer = position_fields(game, {{"mode", "perfect"}});
  answer.update(worth_fields(play.worth));
  answer["line"] = to_json(play.line, position.rules.size);
  answer["cells"] = Json::object();
  for (const auto& [point, worth] : play.cells)
    answer["cells"][to_string(point, position.rules.size)] = worth_fields(worth);
  answer.update(effort_fields(play.effort));
  return to_text(answer);
}

std::string verdict_text(const Game& game, WinKind kind, const solver::WinSearch& search,
                         const solver::Budget& budget) {
  if (game.outcome().is_over()) return tr("The game is over, so there is no win to find.");
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  const std::string side = say(position.turn);
  if (search.loss) {
    const std::vector<Move> line = search.loss->main_line();
    return tr("{side} has no {win}, and every move loses. The most stubborn is:\n  {line}",
              "side"_a = side, "win"_a = explain::in_words(kind),
              "line"_a = explain::line_in_words(std::span(line).subspan(1), say));
  }
  if (search.verdict == Verdict::None)
    return tr("{side} has no {win}.", "side"_a = side, "win"_a = explain::in_words(kind));
  if (!search.proof)
    return tr("It is unknown whether {side} has a {win}. {advice}", "side"_a = side,
              "win"_a = explain::in_words(kind),
              "advice"_a = advice(budget, search.is_out_of_memory));
  const std::vector<Move> line = search.main_line();
  std::string text =
      tr("{side} has a {win}:\n  {line}", "side"_a = side, "win"_a = explain::in_words(search.kind),
         "line"_a = explain::line_in_words(line, say));
  if (line.back().side != position.turn)
    text += "\n" + tr("The last move, the only block, is forbidden.");
  if (kind == WinKind::Vcf && !search.is_shortest)
    text += "\n" + tr("The search ended before it could rule out a shorter one.");
  return text;
}

const std::optional<solver::Proof>& either_proof(const solver::WinSearch& search) {
  return search.proof ? search.proof : search.loss;
}

/// A line on standard error every ten seconds, for as long as it lives.
std::jthread report_progress(const solver::Progress& progress, const solver::ProofTable& table) {
  return std::jthread([&](const std::stop_token& stop) {
    constexpr std::chrono::seconds kPause(10);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    for (auto time = kPause;
         !never.wait_for(lock, stop, kPause, [&] { return stop.stop_requested(); });
         time += kPause) {
      note(
          tr("after {seconds} s, {positions} positions are proven, and {done} of the defender's "
             "{count} first moves",
             "seconds"_a = time.count(), "positions"_a = table.positions(),
             "done"_a = progress.parts_done.load(), "count"_a = progress.parts.load()));
    }
  });
}

Result<solver::WinSearch> search_win(const ProofRequest& asked, const Game& game, WinKind kind,
                                     solver::Budget budget) {
  if (game.outcome().is_over()) return solver::WinSearch{.verdict = Verdict::None};
  const Position& position = game.position();
  if (kind == WinKind::Vcf) return find_win(position, kind, budget);
  const std::size_t for_table = solver::table_memory(kind, budget.memory);
  solver::ProofTable table(position.rules, for_table);
  const bool resumes = asked.resume && os::file_stamp(*asked.resume);
  if (resumes) {
    const auto read = os::read_file(*asked.resume).and_then([&](const std::string& text) {
      return table.read(text);
    });
    if (!read) return fail_in(*asked.resume, read.error());
    note(trn("going on from {file}, which has {n} proven position",
             "going on from {file}, which has {n} proven positions", table.positions(),
             "file"_a = *asked.resume));
  }
  solver::Progress progress;
  const std::jthread reporter = report_progress(progress, table);
  budget.memory -= for_table;
  budget.progress = &progress;
  const auto last_move = game.moves().empty() ? std::nullopt : game.moves().back().point;
  solver::WinSearch search = find_win(position, kind, budget, table, last_move);
  if (const auto& proof = either_proof(search); resumes && proof && solver::verify(*proof))
    return fail_in(*asked.resume, {tr("it holds a false proof; remove it, and search again")});
  if (asked.resume) {
    const auto kept = os::write_file_atomically(*asked.resume, table.to_text());
    if (!kept) warn(not_written(*asked.resume, kept.error()).message);
    if (kept && search.verdict == Verdict::OutOfBudget)
      note(tr("the search is kept in {file}; the same command goes on from there",
              "file"_a = *asked.resume));
  }
  return search;
}

Result<void> check_flags(const Request& request) {
  if (request.proof.mode == "perfect" && !request.out.empty())
    return fail(tr("--proof: perfect play writes no proof; use --mode win"));
  if (request.proof.resume && (request.proof.mode == "perfect" || request.proof.mode == "vcf"))
    return fail(tr("--resume: only the modes vct and win can go on"));
  if (request.proof.resume) {
    const auto file = os::full_path(*request.proof.resume);
    if (std::error_code unknown; !std::filesystem::is_directory(file.parent_path(), unknown))
      return fail(
          tr("--resume: there is no folder {folder}", "folder"_a = file.parent_path().string()));
    if (!request.out.empty() && file == os::full_path(request.out))
      return fail(tr("--resume: --proof would write over it; choose another name"));
  }
  return check_out_for_games(request).map_error(
      [](const Problem& problem) { return for_flag("--proof", problem); });
}

}  // namespace

Result<std::string> solve(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  if (const auto fit = check_flags(request); !fit) return fail(fit.error());
  const os::Interruption interruption(os::Interruption::By::AnyRequestToEnd);
  const solver::Budget budget = request.proof.budget(interruption.token());
  if (request.proof.mode == "perfect") return solve_perfect(request, game, budget);
  const auto kind =
      static_cast<WinKind>(std::ranges::find(kWinModes, *request.proof.mode) - kWinModes.begin());
  const Position& position = game.position();
  if (const auto can = solver::can_search_wins(position.rules); !can) return fail(can.error());
  const auto search = search_win(request.proof, game, kind, budget);
  if (!search) return fail(search.error());

  const auto& proof = either_proof(*search);
  Json fields = position_fields(game, verdict_fields(kind, search->verdict));
  fields["line"] = to_json(search->main_line(), position.rules.size);
  fields["shortest"] = search->is_shortest;
  fields["lost"] = search->loss.has_value();
  fields["proof"] = proof && !request.out.empty() ? Json(request.out) : Json();
  fields.update(effort_fields(search->effort));
  std::string answer = request.json ? to_text(fields)
                                    : board_text(game) + verdict_text(game, kind, *search, budget) +
                                          "\n" + effort_text(search->effort);
  if (request.out.empty()) return answer;
  if (proof)
    return save_games(request, std::array{coach::study_of_proof(*proof)}, std::move(answer));
  warn(tr("{file} was not written, as there is no proof", "file"_a = request.out));
  return answer;
}

Result<std::string> verify(const Request& request, const PositionInput& input) {
  const RuleSet& rules = input.study().header.rules;
  const auto proof = coach::proof_in(input.study());
  const std::optional<solver::Gap> gap = proof ? solver::verify(*proof) : std::nullopt;
  std::string text = gap ? coach::describe(*gap, rules) : "";
  if (!proof) text = tr("This is no proof: {cause}.", "cause"_a = proof.error().message);
  const bool is_valid = text.empty();
  if (is_valid)
    text =
        tr("The proof is valid: in {rules}, {side} wins by {move} against every legal reply.",
           "rules"_a = to_string(rules), "side"_a = explain::Voice(rules)(proof->position().turn),
           "move"_a = to_string(proof->main_line().front(), rules.size));
  Json fields = rule_fields(rules);
  fields.update({{"valid", is_valid},
                 {"winner", is_valid ? Json(to_string(proof->position().turn)) : Json()},
                 {"fails_at", gap ? to_json(gap->moves, rules.size) : Json()},
                 {"text", text}});
  const std::string board =
      proof ? board_text(
                  game_at(input.study(), node_at_ply(input.study().tree, 0).value_or(NodeId::Root)))
            : "";
  std::string answer = request.json ? to_text(fields) : board + text + "\n";
  if (is_valid) return answer;
  // It is the answer all the same, and the exit code tells it too.
  os::write_output(answer);
  return fail(tr("the proof is not valid"));
}

}  // namespace stonelens::programs
