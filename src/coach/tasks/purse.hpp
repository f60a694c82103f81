#pragma once

#include "coach/tasks/solver_budget.hpp"
