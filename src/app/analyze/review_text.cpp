#include "app/analyze/review_text.hpp"

#include <nlohmann/json.hpp>

#include "app/files/way.hpp"
#include "rules/notation.hpp"

namespace stonelens::app {
namespace {

using nlohmann::json;

/// What a review's verdicts depend on.
json subject_of(const Study& study, NodeId end) {
  const Game game = game_at(study, end);
  const auto& [rule, size, connect] = study.header.rules;
  json subject = {rule, size.width, size.height, connect, game.position().board.count(Cell::Empty)};
  for (const Move& move : game.moves()) subject.push_back(to_string(move, size));
  return subject;
}

json line_json(std::span<const Move> line, Size size) {
  json moves = json::array();
  for (const Move& move : line) moves.push_back({move.side == Side::Black, to_string(move, size)});
  return moves;
}

std::vector<Move> line_of(const json& moves, Size size) {
  std::vector<Move> line;
  for (const json& move : moves) {
    const auto point = parse_point(move.at(1).get<std::string>(), size);
    line.push_back(
        {move.at(0) ? Side::Black : Side::White, point ? std::optional(*point) : std::nullopt});
  }
  return line;
}

}  // namespace

std::string review_to_text(const coach::Review& review, const Study& study, NodeId end) {
  const Size size = study.header.rules.size;
  json object = {{"line", way_to(study.tree, end)},
                 {"subject", subject_of(study, end)},
                 {"stopped", review.stopped},
                 {"moves", json::array()}};
  for (const coach::ReviewedMove& move : review.moves) {
    json better = json::array();
    for (const Point point : move.better) better.push_back(to_string(point, size));
    object["moves"].push_back({{"depth", study.tree.depth(move.node)},
                               {"number", move.number},
                               {"grade", move.grade},
                               {"rate", move.black_rate ? json(*move.black_rate) : json()},
                               {"proven", move.rate_is_proven},
                               {"loss", move.loss},
                               {"better", better},
                               {"better_line", line_json(move.better_line, size)},
                               {"refutation", line_json(move.refutation, size)},
                               {"by_fours", move.kind == solver::WinKind::Vcf},
                               {"is_quiet", move.kind == solver::WinKind::Any}});
  }
  return object.dump();
}

std::optional<std::pair<coach::Review, NodeId>> review_from_text(std::string_view text,
                                                                 const Study& study) {
  const Size size = study.header.rules.size;
  try {
    const json object = json::parse(text);
    const NodeId end = node_at(study.tree, object.at("line"));
    if (object.at("subject") != subject_of(study, end)) return std::nullopt;
    const std::vector<NodeId> path = study.tree.path_to(end);
    coach::Review review{.stopped = object.at("stopped")};
    for (const json& each : object.at("moves")) {
      const NodeId node = path.at(each.at("depth").get<std::size_t>());
      coach::ReviewedMove move{
          .node = node,
          .number = each.at("number"),
          .move = study.tree.move(node).value(),
          .grade = std::min(each.at("grade").get<coach::Grade>(), coach::Grade::Opening),
          .rate_is_proven = each.at("proven"),
          .loss = each.at("loss"),
          .better_line = line_of(each.at("better_line"), size),
          .refutation = line_of(each.at("refutation"), size),
          .kind = each.at("by_fours") ? solver::WinKind::Vcf : solver::WinKind::Vct};
      if (each.value("is_quiet", false)) move.kind = solver::WinKind::Any;
      if (!each.at("rate").is_null()) move.black_rate = each.at("rate").get<double>();
      for (const json& point : each.at("better"))
        move.better.push_back(parse_point(point.get<std::string>(), size).value());
      review.moves.push_back(std::move(move));
    }
    return std::pair(std::move(review), end);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace stonelens::app
