#pragma once

#include <filesystem>
#include <string_view>

#include "ai/recipe.hpp"
#include "app/part.hpp"

namespace stonelens::app {

/// The study's custom AIs.
class Recipes : Part {
 public:
  using Part::Part;

  /// Keeps the AI in the study and shows it, in place of the custom AI that was shown. `goes_on`
  /// makes one undo step of it and the last change.
  void set(const ai::Recipe& recipe, bool goes_on);
  /// Deletes the custom AI that is shown, and goes back to its base.
  void remove();
  void load(const std::filesystem::path& path);

 private:
  bool has(std::string_view name) const;
  void add(ai::Recipe recipe);
  void hand_over(Header header, const std::string& name, bool goes_on = false);
};

}  // namespace stonelens::app
