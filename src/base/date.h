/* Days of the calendar. */
#pragma once

#include "base/text.h"

#include <time.h>

typedef struct {
    int year, month, day; /* January is 1 */
} Date;

Date date_of(struct tm parts);
Label date_text(Date date); /* YYYY-MM-DD */
int date_compare(Date a, Date b);

Date date_plus_days(Date date, int days);
Date date_plus_months(Date date, int months); /* a short month gives its last day */
int date_weekday(Date date);                  /* Monday is 0 */
int date_days_in_month(Date date);
