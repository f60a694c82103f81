#pragma once
#include "explain/search/trace_words.hpp"
