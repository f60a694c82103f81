#pragma once

#include "solver/threat/attack_priority.hpp"
