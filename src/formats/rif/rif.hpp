#pragma once

#include "formats/format.hpp"

namespace stonelens::formats::rif {

/// RenjuNet's database: tables of players, tournaments and games in XML.
extern const Format kFormat;

}  // namespace stonelens::formats::rif
