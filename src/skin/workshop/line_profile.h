/* A picture boiled down to a few numbers for each of its columns, or for each of its rows. */
#pragma once

#include "image/pixels.h"

/* All are means along the line, from 0 to 1. */
typedef struct {
    double edge;   /* how much it differs from the line before */
    double join;   /* how much of it carries on something drawn in the line before */
    double ink;    /* how much of it is not the background */
    double spread; /* how far it is from being of one colour */
} LineTraits;

typedef struct {
    LineTraits *lines; /* the caller frees them */
    int length;
    LineTraits mean;
} LineProfile;

void line_profiles_of(SDL_Surface *picture, LineProfile *columns, LineProfile *rows);

/* How alike the lines are that lie a whole number of pitches apart: 0 by chance, and 1 at most. */
double line_profile_rhythm(const LineProfile *profile, int pitch);
