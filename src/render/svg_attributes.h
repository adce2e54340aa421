/* What an SVG element's attributes mean. A returned `char *` is the caller's. */
#pragma once

#include "base/text.h"

#include <libxml/tree.h>

typedef struct {
    double x, y, width, height;
} SvgBox;

/* A point goes to (x * scale_x + shift_x, y * scale_y + shift_y). */
typedef struct {
    double scale_x, scale_y, shift_x, shift_y;
} SvgMapping;

const char *svg_attribute(const xmlNode *element, const char *name); /* "" if it has none */
bool svg_box(const xmlNode *element, SvgBox *box); /* keeps what is left out; false for units */
bool svg_view_box(const xmlNode *element, SvgBox *box);
/* Puts `view` into `box`, as the element's preserveAspectRatio asks. */
SvgMapping svg_fit(const xmlNode *element, SvgBox view, SvgBox box);
/* Applies the element's transform. False if that turns or skews. */
bool svg_transform(const xmlNode *element, SvgBox *box);
SvgBox svg_map(SvgMapping mapping, SvgBox box);

/* The rules of `css` that name the element, its class or its id, and then its own style. */
char *svg_style(const xmlNode *element, const char *css);
/* From that style, or else from an attribute. It may be followed by the rest of the style. */
const char *svg_property(const xmlNode *element, const char *style, const char *name);
Text svg_embedded_file(const xmlNode *image); /* empty if it is a link */
