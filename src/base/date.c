#include "base/date.h"

enum { FIRST_YEAR = 1900, NOON = 12 };

/* With days and months beyond their range carried over. Noon is safe from changes of the clock. */
static struct tm settled(Date date)
{
    struct tm parts = {.tm_year = date.year - FIRST_YEAR,
                       .tm_mon = date.month - 1,
                       .tm_mday = date.day,
                       .tm_hour = NOON,
                       .tm_isdst = -1};
    (void)mktime(&parts);
    return parts;
}

Date date_of(struct tm parts)
{
    return (Date){
        .year = parts.tm_year + FIRST_YEAR, .month = parts.tm_mon + 1, .day = parts.tm_mday};
}

Label date_text(Date date)
{
    return label("%04d-%02d-%02d", date.year, date.month, date.day);
}

int date_compare(Date a, Date b)
{
    if (a.year != b.year)
        return a.year - b.year;
    return a.month != b.month ? a.month - b.month : a.day - b.day;
}

Date date_plus_days(Date date, int days)
{
    date.day += days;
    return date_of(settled(date));
}

Date date_plus_months(Date date, int months)
{
    Date moved =
        date_of(settled((Date){.year = date.year, .month = date.month + months, .day = 1}));
    moved.day = MIN(date.day, date_days_in_month(moved));
    return moved;
}

int date_weekday(Date date)
{
    return (settled(date).tm_wday + 6) % 7;
}

int date_days_in_month(Date date)
{
    return settled((Date){.year = date.year, .month = date.month + 1, .day = 0}).tm_mday;
}
