#pragma once

#include "print/study_voice.hpp"

namespace stonelens::coach {
using print::voice_for;
}
