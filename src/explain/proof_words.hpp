#pragma once
#include "explain/search/proof_words.hpp"
