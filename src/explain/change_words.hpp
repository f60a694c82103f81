#pragma once
#include "explain/decision/change_words.hpp"
