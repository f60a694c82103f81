#pragma once

#include "store/database.hpp"

namespace stonelens::store {

/// Refuses a file that a newer release made, and changes nothing in it.
Result<void> check_not_newer(Database& database);

/// Makes the tables that a new file lacks. An older version's would be brought up to date here.
Result<void> set_up_schema(Database& database);

}  // namespace stonelens::store
