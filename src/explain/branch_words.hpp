#pragma once
#include "explain/decision/branch_words.hpp"
