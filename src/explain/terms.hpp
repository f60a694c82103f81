#pragma once
#include "explain/decision/terms.hpp"
