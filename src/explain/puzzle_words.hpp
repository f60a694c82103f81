#pragma once
#include "explain/tasks/puzzle_words.hpp"
