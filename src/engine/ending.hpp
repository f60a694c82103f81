#pragma once

#include "engine/play_to_five.hpp"
