#pragma once
#include "explain/tasks/prediction_words.hpp"
