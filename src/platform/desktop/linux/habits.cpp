#include "platform/desktop/habits.hpp"

namespace stonelens::platform {

const Habits kHabits = {.places_windows = true};

}  // namespace stonelens::platform
