#pragma once

#include "solver/threat/shared_budget.hpp"
