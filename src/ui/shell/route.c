#include "ui/shell/route.h"

Route route_copy(Route route)
{
    route.name = string_copy(route.name);
    route.text = string_copy(route.text);
    route.offer = string_copy(route.offer);
    return route;
}

void route_free(Route *copy)
{
    free((char *)copy->name);
    free((char *)copy->text);
    free((char *)copy->offer);
}
