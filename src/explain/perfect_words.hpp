#pragma once
#include "explain/decision/perfect_words.hpp"
