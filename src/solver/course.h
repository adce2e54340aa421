/* Solutions already known, and the hints that they give from any position that lies on one. */
#pragma once

#include "base/array.h"
#include "core/position.h"

struct Budget;

typedef struct {
    SokPosition start;
    char *letters;
} Course;
typedef ARRAY(Course) Courses;

/* One box's whole journey. */
typedef struct {
    Ints cells;    /* that the box stands on, from where it is to where it goes */
    char *letters; /* the walk to it, and its pushes */
} Hint;

void courses_add(Courses *courses, const SokPosition *start, const char *letters); /* copies both */
Courses courses_copy(const Courses *courses);
void courses_free(Courses *courses);

/* The letters that win from position by the fewest pushes, or NULL if it lies on no course. Since
 * each hint leaves fewer, following hints cannot go round in circles. */
char *courses_follow(const Courses *courses, const SokPosition *position);

/* Whether position lies on a course. False if time runs out first. */
bool courses_pass_through(const Courses *courses, const SokPosition *position,
                          struct Budget *budget);

Hint hint_new(const SokPosition *position, const char *solution);
void hint_free(Hint *hint);
