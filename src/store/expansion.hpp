#pragma once

#include <stop_token>
#include <string>

#include "protocol/search_engine.hpp"
#include "store/store.hpp"

namespace stonelens::store {

/// Grows a tree of an engine's best lines. The tree is nothing but evaluations in the store, so
/// another expansion goes on where this one was stopped or killed.
struct Expansion {
  Store& store;
  protocol::SearchEngine& engine;
  std::string engine_name;
  /// For each position.
  engine::Limits limits;
  std::stop_token stop;

  /// Follows the good lines that have had the least work to a new position, searches it, and backs
  /// its value up to the root. False if it was stopped, or if nothing is left to grow.
  Result<bool> grow(const Position& root) const;
};

}  // namespace stonelens::store
