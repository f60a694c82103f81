#pragma once
#include "explain/decision/blind_spots.hpp"
