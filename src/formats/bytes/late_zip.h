/* libzip, loaded when it is first called: see base/late_library.h. */
#pragma once

#include <zip.h>
