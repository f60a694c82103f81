#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "rules/position.hpp"

namespace stonelens::solver {

namespace threat {
class Book;
}

/// The wins that searches under one rule set have proven, for later ones to build on. Any threads
/// may use it at once, and copies share it.
class ProofTable {
 public:
  ProofTable(const RuleSet& rules, std::size_t memory);

  /// An engine claims that this line wins for the side to move, so a search tries it first.
  void suggest(Position position, std::span<const Point> line);
  /// How many are proven.
  std::size_t positions() const;

  /// For going on in another run.
  std::string to_text() const;
  /// Into a new table. A proof that comes of it is only as true as the text, until it is verified.
  Result<void> read(std::string_view text);

  threat::Book& book() { return *book_; }

 private:
  std::shared_ptr<threat::Book> book_;
};

}  // namespace stonelens::solver
