#pragma once
#include "explain/tasks/duel_words.hpp"
