#include "platform/desktop/habits.hpp"

namespace stonelens::platform {

const Habits kHabits = {.has_command_key = true};

}  // namespace stonelens::platform
