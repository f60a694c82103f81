#pragma once
#include "explain/decision/engine_words.hpp"
