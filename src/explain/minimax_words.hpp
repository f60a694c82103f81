#pragma once
#include "explain/decision/minimax_words.hpp"
