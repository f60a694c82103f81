#pragma once
#include "explain/game/game_words.hpp"
