#pragma once
#include "explain/decision/rung_words.hpp"
