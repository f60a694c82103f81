#pragma once
#include "explain/tasks/task_words.hpp"
