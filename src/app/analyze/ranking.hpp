#pragma once

#include "app/analyze/engine_runner.hpp"

namespace stonelens::app {

/// Judges the moves one by one, in ever longer passes, until it is stopped or the engine fails.
EngineOutput rank_for_aim(protocol::SearchEngine& engine, const EngineRequest& request,
                          EngineOutput output, const Work<EngineOutput>& work);

}  // namespace stonelens::app
