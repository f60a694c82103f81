#pragma once
#include "explain/decision/score_words.hpp"
