/* SDL_image draws shapes, groups and gradients. It passes over <use>, and paints the shapes inside
 * a <clipPath> or a <symbol> as if they were part of the picture. So a document that has more than
 * it knows is flattened first: each <use> becomes a group that holds a copy of what it refers to,
 * and whatever cannot be drawn is taken out and named. */
#include "image/svg.h"

#include "base/text.h"

#include <SDL_image.h>
#include <libxml/hash.h>
#include <libxml/parser.h>

/* A few lines of <use> can ask for any amount of work. */
enum { DEPTH_LIMIT = 48, SIZE_LIMIT = 16 << 20, SIZE_OF_AN_ELEMENT = 256 };
enum { LONGEST_LIST = 100 };

static const char *const undrawable[] = {"clipPath", "mask",  "image",   "text",  "flowRoot",
                                         "filter",   "style", "pattern", "marker"};

typedef struct {
    xmlHashTable *ids;
    size_t size;   /* of the flat document, roughly */
    Text *undrawn; /* or NULL */
} Flattening;

static bool is(const xmlNode *element, const char *name)
{
    return string_equals((const char *)element->name, name);
}

/* In any namespace, so that "href" finds "xlink:href". "" if there is none. */
static const char *attribute(const xmlNode *element, const char *name)
{
    const xmlAttr *found = xmlHasProp(element, BAD_CAST name);
    bool has_value = found && found->type == XML_ATTRIBUTE_NODE && found->children;
    return has_value ? string_or((const char *)found->children->content, "") : "";
}

static void add_once(Text *list, const char *what)
{
    if (!strstr(text_string(list), what))
        text_add_format(list, list->length ? ", %s" : "%s", what);
}

static void gather_ids(xmlHashTable *ids, xmlNode *element)
{
    xmlHashAddEntry(ids, BAD_CAST attribute(element, "id"), element);
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child))
        gather_ids(ids, child);
}

/* The transform that puts what is used at the x and y of the <use>, and a symbol in its size. */
static char *placement(const xmlNode *use, const xmlNode *used)
{
    double view[4], scale = 1;
    char *numbers = (char *)attribute(used, "viewBox");
    for (int i = 0; i < COUNT_OF(view); i++)
        view[i] = SDL_strtod(numbers + strspn(numbers, ", "), &numbers);
    double width = SDL_atof(attribute(use, "width")), height = SDL_atof(attribute(use, "height"));
    if (width > 0 && height > 0 && view[2] > 0 && view[3] > 0)
        scale = MIN(width / view[2], height / view[3]);
    return string_format("%s translate(%g %g) scale(%g)", attribute(use, "transform"),
                         SDL_atof(attribute(use, "x")) - view[0] * scale,
                         SDL_atof(attribute(use, "y")) - view[1] * scale, scale);
}

/* Returns the copy, or NULL if the element is left out. `depth` counts the elements above it. */
static xmlNode *flatten(Flattening *flattening, xmlNode *element, int depth)
{
    const char *link = attribute(element, "href");
    xmlNode *used = *link == '#' ? xmlHashLookup(flattening->ids, BAD_CAST link + 1) : NULL;
    bool has_room = depth < DEPTH_LIMIT && flattening->size < SIZE_LIMIT;
    bool can_draw = !is(element, "use") || (used && has_room);
    for (int i = 0; i < COUNT_OF(undrawable); i++)
        can_draw &= !is(element, undrawable[i]);
    if (!can_draw) {
        if (flattening->undrawn)
            add_once(flattening->undrawn, label("<%s>", (const char *)element->name).text);
        return NULL;
    }
    bool is_group = is(element, "use") || is(element, "symbol");
    xmlNode *copy = xmlNewNode(NULL, is_group ? BAD_CAST "g" : element->name);
    for (const xmlAttr *each = element->properties; each; each = each->next) {
        const char *name = (const char *)each->name, *value = attribute(element, name);
        xmlSetProp(copy, BAD_CAST(string_equals(name, "href") ? "xlink:href" : name),
                   BAD_CAST value);
        flattening->size += strlen(value);
    }
    flattening->size += SIZE_OF_AN_ELEMENT;
    if (is(element, "use")) {
        char *transform = placement(element, used);
        xmlSetProp(copy, BAD_CAST "transform", BAD_CAST transform);
        free(transform);
        xmlAddChild(copy, flatten(flattening, used, depth + 1));
    }
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child))
        if (!is(child, "symbol")) /* it shows only through a <use> */
            xmlAddChild(copy, flatten(flattening, child, depth + 1));
    return copy;
}

/* Saves parsing the many pictures that need nothing done. */
static bool is_flat(const char *svg)
{
    for (const char *tag = strchr(svg, '<'); tag; tag = strchr(tag + 1, '<')) {
        Slice name = {tag + 1, strcspn(tag + 1, " \t\r\n/><")};
        if (slices_equal(name, slice_of("use")) || slices_equal(name, slice_of("symbol")))
            return false;
        for (int i = 0; i < COUNT_OF(undrawable); i++)
            if (slices_equal(name, slice_of(undrawable[i])))
                return false;
    }
    return true;
}

/* The text that SDL_image is given. What was left out is added to `undrawn`, unless that is NULL.
 */
static char *flat_text(const char *svg, Text *undrawn)
{
    if (is_flat(svg))
        return string_copy(svg);
    xmlInitParser();
    xmlDoc *document = xmlReadMemory(svg, (int)strlen(svg), NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_RECOVER | XML_PARSE_NOERROR |
                                         XML_PARSE_NOWARNING);
    xmlNode *root = xmlDocGetRootElement(document);
    Flattening flattening = {.ids = xmlHashCreate(0), .undrawn = undrawn};
    xmlBuffer *buffer = xmlBufferCreate();
    if (root) {
        gather_ids(flattening.ids, root);
        xmlNode *flat = flatten(&flattening, root, 0);
        xmlNodeDump(buffer, document, flat, 0, 0);
        xmlFreeNode(flat);
    }
    char *text = string_copy((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    xmlHashFree(flattening.ids, NULL);
    xmlFreeDoc(document);
    return text;
}

static SDL_Surface *rasterise(const char *svg, int size)
{
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg) + 1);
    SDL_Surface *raw = IMG_LoadSizedSVG_RW(stream, size, size);
    SDL_RWclose(stream);
    return raw;
}

/* Rounding can add a last row or column that holds nothing. */
static SDL_Rect drawn_part(const SDL_Surface *drawn, int size)
{
    return drawn ? (SDL_Rect){.w = MIN(drawn->w, size), .h = MIN(drawn->h, size)} : (SDL_Rect){0};
}

SDL_Surface *svg_draw(const char *svg, int size)
{
    if (!svg)
        return NULL;
    char *flat = flat_text(svg, NULL);
    SDL_Surface *drawn = pixels_adopt(rasterise(flat, size));
    free(flat);
    if (!drawn || MAX(drawn->w, drawn->h) <= size)
        return drawn;
    SDL_Surface *trimmed = pixels_crop(drawn, drawn_part(drawn, size));
    SDL_FreeSurface(drawn);
    return trimmed;
}

/* Most give their size in the opening tag, and to try that alone spares reading every path. */
SDL_Rect svg_shape(const char *svg, int size)
{
    const char *root = strstr(svg, "<svg"), *end = root ? strchr(root, '>') : NULL;
    if (!end)
        return (SDL_Rect){0};
    char *opening = string_format("%.*s></svg>", (int)(end - svg), svg);
    SDL_Surface *trial = rasterise(opening, size);
    free(opening);
    if (!trial || !trial->w || !trial->h) {
        SDL_FreeSurface(trial);
        trial = rasterise(svg, size);
    }
    SDL_Rect shape = drawn_part(trial, size);
    SDL_FreeSurface(trial);
    return shape;
}

/* SDL_image paints a colour grey unless it is a number or one of ten names. */
static void add_unknown_colors(Text *undrawn, const char *svg, const char *property)
{
    static const char known[] =
        "\"none\"inherit\"url\"rgb\"red\"green\"blue\"yellow\"cyan\"magenta\"black\"grey\"gray\"white\"";
    for (const char *at = svg; undrawn->length < LONGEST_LIST && (at = strstr(at, property));) {
        at += strlen(property);
        const char *value = at + strspn(at, "=:'\" ");
        int length = (int)strspn(value, "abcdefghijklmnopqrstuvwxyz");
        Label quoted = label("\"%.*s\"", length, value);
        if ((*at == '=' || *at == ':') && length && !strstr(known, quoted.text))
            add_once(undrawn, quoted.text);
    }
}

char *svg_undrawn(const char *svg)
{
    Text undrawn = {0};
    free(flat_text(svg, &undrawn));
    add_unknown_colors(&undrawn, svg, "fill");
    add_unknown_colors(&undrawn, svg, "stroke");
    add_unknown_colors(&undrawn, svg, "stop-color");
    return undrawn.length ? text_take(&undrawn) : NULL;
}
