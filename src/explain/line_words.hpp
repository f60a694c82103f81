#pragma once
#include "explain/search/line_words.hpp"
