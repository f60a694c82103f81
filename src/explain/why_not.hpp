#pragma once
#include "explain/decision/why_not.hpp"
