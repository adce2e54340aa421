#include "solver/query.h"

#include "base/system.h"
#include "base/text.h"

#include <float.h>
#include <math.h>

void gains_post(Gains *gains, const char *letters)
{
    free(atomic_exchange(&gains->latest, string_copy(letters)));
}

char *gains_take(Gains *gains)
{
    return atomic_exchange(&gains->latest, NULL);
}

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
