#pragma once
#include "explain/game/foul_words.hpp"
