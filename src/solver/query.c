#include "solver/query.h"

#include "base/system.h"

#include <float.h>
#include <math.h>

double limits_deadline(Limits limits)
{
    return limits.seconds > 0 ? system_seconds() + limits.seconds : INFINITY;
}

Limits limits_time_share(Limits limits, double deadline, double share)
{
    double seconds = (deadline - system_seconds()) * share;
    limits.seconds = fmax(seconds, DBL_MIN); /* zero would mean no limit */
    return limits;
}
