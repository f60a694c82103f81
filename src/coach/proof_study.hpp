#pragma once

#include <string>

#include "base/result.hpp"
#include "solver/proof.hpp"
#include "solver/verify.hpp"
#include "study/study.hpp"

/// A whole proof as a study, for a file. docs/forced-wins.md has the format.
namespace stonelens::coach {

Study study_of_proof(const solver::Proof& proof);

/// What the study claims, which only `solver::verify` can tell to be true.
Result<solver::Proof> proof_in(const Study& study);

/// "After h8 h9 the proof has no answer."
std::string describe(const solver::Gap& gap, const RuleSet& rules);

}  // namespace stonelens::coach
