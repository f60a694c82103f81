#include "coach/handout.hpp"

// Other programs know these two by their names in `print`, which declares but cannot define them.
namespace stonelens::print {

Result<Booklet> make_booklet(std::span<const Study* const> games, const HandoutOptions& options,
                             const std::stop_token& stop) {
  return coach::make_booklet(games, options, stop);
}

Result<Handout> handout_html(std::span<const Study* const> games, const HandoutOptions& options,
                             const std::stop_token& stop) {
  return coach::make_handout(games, options, stop);
}

}  // namespace stonelens::print
