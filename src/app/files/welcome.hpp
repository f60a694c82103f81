#pragma once

#include "study/study.hpp"

namespace stonelens::app {

/// A game in progress in which every panel has something to show.
Study welcome_study();

}  // namespace stonelens::app
