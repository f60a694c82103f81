#include "platform/desktop/habits.hpp"

namespace stonelens::platform {

const Habits kHabits = {};

}  // namespace stonelens::platform
