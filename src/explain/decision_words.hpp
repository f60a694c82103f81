#pragma once
#include "explain/decision/decision_words.hpp"
