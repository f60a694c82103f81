#include "explain/decision/bot_words.hpp"

namespace stonelens::explain {

Statement describe_reported(const Subject& /*subject*/, const ai::step::Reported& step) {
  return {step.words};
}

Statement summarize_bot(const Subject& subject) {
  return describe_reported(subject, *subject.decision.last<ai::step::Reported>());
}

std::string bot_verdict(const Subject& subject, Point /*point*/) {
  return summarize_bot(subject).text;
}

}  // namespace stonelens::explain
