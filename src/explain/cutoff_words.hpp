#pragma once
#include "explain/tasks/cutoff_words.hpp"
