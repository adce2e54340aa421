/* SDL_image draws shapes, groups and gradients, and knows nothing else of SVG. So the document is
 * walked here, and its shapes are copied to a plain one, the stage, with each <use> expanded. At a
 * clip path, a mask or an image, the shapes that wait on the stage are drawn, and the rest is done
 * in pixels. */
#include "render/svg.h"

#include "render/bitmap.h"
#include "render/svg_attributes.h"

#include <SDL_image.h>
#include <libxml/hash.h>
#include <libxml/parser.h>
#include <math.h>

/* A few lines of <use> can ask for any amount of work. That is counted in bytes of XML and CSS. */
enum { DEPTH_LIMIT = 48, LAYER_LIMIT = 512, WORK_LIMIT = 32 << 20, WORK_OF_AN_ELEMENT = 512 };

typedef struct {
    xmlHashTable *ids;
    Text css, undrawn;
    xmlNode *stage;
    ARRAY(xmlNode *) waiting; /* the shapes on the stage */
    SvgBox view;
    int size, layers;
    size_t work;
} Drawing;

/* Where an element is drawn. */
typedef struct {
    xmlNode *group; /* on the stage; it and its ancestors hold what is inherited */
    SDL_Surface *layer;
    bool clips; /* it is part of a clip path, so only its outline counts */
    int depth;
} Place;

static void draw(Drawing *drawing, xmlNode *element, Place place);

static SDL_Surface *draw_plain(const char *svg, int size)
{
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    SDL_Surface *surface = pixels_adopt(IMG_LoadSizedSVG_RW(stream, size, size));
    SDL_RWclose(stream);
    return surface;
}

/* `names` has a space on both sides of each. */
static bool is(const xmlNode *element, const char *names)
{
    char name[32];
    snprintf(name, sizeof name, " %s ", (const char *)element->name);
    return strstr(names, name) != NULL;
}

static void note_undrawn(Drawing *drawing, const char *what)
{
    enum { ROOM = 100 };
    if (drawing->undrawn.length < ROOM && !strstr(text_string(&drawing->undrawn), what))
        text_add_format(&drawing->undrawn, drawing->undrawn.length ? ", %s" : "%s", what);
}

static void leave_out(Drawing *drawing, const void *element_name)
{
    char *tag = string_format("<%s>", (const char *)element_name);
    note_undrawn(drawing, tag);
    free(tag);
}

/* SDL_image paints any colour grey that is not a number or one of ten names. */
static void check_color(Drawing *drawing, const char *value)
{
    static const char known[] =
        " none inherit url rgb red green blue yellow cyan magenta black grey gray white ";
    int length = (int)strspn(value, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    char *word = string_format(" %.*s ", length, value),
         *quoted = string_format("\"%.*s\"", length, value);
    if (length && !strstr(known, word))
        note_undrawn(drawing, quoted);
    free(word);
    free(quoted);
}

static void set(xmlNode *element, const char *name, const char *value)
{
    xmlUnsetProp(element, BAD_CAST name); /* it must come last, to win over the others */
    xmlSetProp(element, BAD_CAST name, BAD_CAST value);
}

static xmlNode *add_group(xmlNode *parent, const char *attribute, const char *value)
{
    if (!*value)
        return parent;
    xmlNode *group = xmlNewChild(parent, NULL, BAD_CAST "g", NULL);
    set(group, attribute, value);
    return group;
}

static xmlNode *add_mapping(xmlNode *parent, SvgMapping mapping)
{
    char *matrix = string_format("matrix(%g 0 0 %g %g %g)", mapping.scale_x, mapping.scale_y,
                                 mapping.shift_x, mapping.shift_y);
    xmlNode *group = add_group(parent, "transform", matrix);
    free(matrix);
    return group;
}

/* Without its children, and as a group, which shows nothing until it is given its name. */
static xmlNode *add_copy(Drawing *drawing, xmlNode *parent, xmlNode *element)
{
    xmlNode *copy = xmlNewChild(parent, NULL, BAD_CAST "g", NULL);
    for (xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name, *value = svg_attribute(element, name);
        char *spaced = string_copy(value);
        for (char *at = spaced; (at = strpbrk(at, "\t\r\n"));)
            *at = ' ';
        if (!attribute->ns && !string_equals(name, "href"))
            set(copy, name, spaced);
        drawing->work += strlen(value);
        free(spaced);
    }
    char *style = svg_style(element, text_string(&drawing->css));
    drawing->work += drawing->css.length / 8;
    set(copy, "style", style);
    free(style);
    return copy;
}

/* The element that "#id" or "url(#id)" refers to. */
static xmlNode *find(const Drawing *drawing, const char *reference)
{
    const char *id = reference + strcspn(reference, "#;");
    if (*id != '#' || (id != reference && !slice_starts_with(slice_of(reference), "url(")))
        return NULL;
    char *name = slice_copy((Slice){id + 1, strcspn(id + 1, ")'\"; ")});
    xmlNode *found = xmlHashLookup(drawing->ids, BAD_CAST name);
    free(name);
    return found;
}

static const char *property(const xmlNode *copy, const char *name)
{
    return svg_property(copy, svg_attribute(copy, "style"), name);
}

static bool has_value(const xmlNode *copy, const char *name, const char *value)
{
    return slice_starts_with(slice_of(property(copy, name)), value);
}

static SDL_Surface *draw_stage(Drawing *drawing)
{
    xmlBuffer *buffer = xmlBufferCreate();
    xmlNodeDump(buffer, drawing->stage->doc, drawing->stage, 0, 0);
    SDL_Surface *drawn = draw_plain((const char *)xmlBufferContent(buffer), drawing->size);
    xmlBufferFree(buffer);
    for (int i = 0; i < drawing->waiting.count; i++) {
        xmlUnlinkNode(drawing->waiting.items[i]);
        xmlFreeNode(drawing->waiting.items[i]);
    }
    drawing->waiting.count = 0;
    return drawn;
}

static void flush(Drawing *drawing, SDL_Surface *layer)
{
    SDL_Surface *drawn = drawing->waiting.count ? draw_stage(drawing) : NULL;
    if (drawn)
        pixels_lay(layer, drawn, pixels_bounds(drawn), 0, 0);
    SDL_FreeSurface(drawn);
}

/* What waits for the present layer is drawn first. */
static Place on_new_layer(Drawing *drawing, Place place)
{
    flush(drawing, place.layer);
    drawing->layers++;
    place.layer = pixels_new(place.layer->w, place.layer->h);
    return place;
}

/* Keeps as much of each pixel as the stencil covers, and frees the stencil. */
static void cut(Drawing *drawing, SDL_Surface *layer, SDL_Surface *stencil, bool by_lightness)
{
    flush(drawing, stencil);
    for (int y = 0; y < layer->h; y++) {
        for (int x = 0; x < layer->w; x++) {
            Pixel cover = *pixel_at(stencil, x, y), *pixel = pixel_at(layer, x, y);
            int lightness = by_lightness ? (54 * cover.r + 183 * cover.g + 19 * cover.b) >> 8 : 255;
            pixel->a = (Uint8)(pixel->a * cover.a * lightness / (255 * 255));
        }
    }
    SDL_FreeSurface(stencil);
}

static void merge_down(Place upper, Place lower)
{
    pixels_lay(lower.layer, upper.layer, pixels_bounds(upper.layer), 0, 0);
    SDL_FreeSurface(upper.layer);
}

static void draw_children(Drawing *drawing, xmlNode *element, Place place)
{
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child))
        draw(drawing, child, place);
}

/* Cuts the layer by a <clipPath> or a <mask>. */
static void apply_stencil(Drawing *drawing, xmlNode *stencil, Place place)
{
    bool clips = is(stencil, " clipPath ");
    if (*svg_attribute(stencil, clips ? "clipPathUnits" : "maskContentUnits") == 'o') {
        leave_out(drawing, stencil->name); /* measured by the object's bounding box */
        return;
    }
    Place above = on_new_layer(drawing, place);
    above.clips = clips;
    above.group = add_group(place.group, "style", "fill:#000;stroke:none;opacity:1;fill-opacity:1");
    above.group = add_copy(drawing, above.group, stencil);
    bool by_alpha = clips || has_value(above.group, "mask-type", "alpha");
    draw_children(drawing, stencil, above);
    cut(drawing, place.layer, above.layer, !by_alpha);
}

/* Where a box of this group lies in the layer. False if it is turned, mirrored or vast. */
static bool place_in_pixels(const Drawing *drawing, Place place, SvgBox box, SDL_Rect *pixels)
{
    enum { MOST_OVERHANG = 4 };
    for (const xmlNode *group = place.group; group != drawing->stage; group = group->parent)
        if (!svg_transform(group, &box))
            return false;
    SvgBox whole = {.width = MIN(place.layer->w, drawing->size),
                    .height = MIN(place.layer->h, drawing->size)};
    box = svg_map(svg_fit(drawing->stage, drawing->view, whole), box);
    double most = MOST_OVERHANG * drawing->size;
    if (!(box.width > 0 && box.height > 0 && box.width < most && box.height < most &&
          fabs(box.x) < most && fabs(box.y) < most))
        return false;
    int x = (int)floor(box.x), y = (int)floor(box.y);
    *pixels = (SDL_Rect){x, y, (int)ceil(box.x + box.width) - x, (int)ceil(box.y + box.height) - y};
    return true;
}

static bool draw_image(Drawing *drawing, xmlNode *element, Place place)
{
    Text file = svg_embedded_file(element);
    SDL_Surface *image = pixels_adopt(bitmap_decode(text_slice(&file)));
    text_free(&file);
    if (!image)
        return false;
    drawing->work += (size_t)image->w * (size_t)image->h / 4;
    SvgBox own = {.width = image->w, .height = image->h}, box = own;
    SDL_Rect target;
    bool fits = svg_box(element, &box) &&
                place_in_pixels(drawing, place, svg_map(svg_fit(element, own, box), own), &target);
    if (fits) {
        bool is_pixel_art = has_value(place.group, "image-rendering", "pixelated") ||
                            has_value(place.group, "image-rendering", "optimizeSpeed");
        Place above = on_new_layer(drawing, place), frame = on_new_layer(drawing, place);
        SDL_Surface *scaled = pixels_scale(image, target.w, target.h, !is_pixel_art);
        pixels_lay(above.layer, scaled, pixels_bounds(scaled), target.x, target.y);
        SDL_FreeSurface(scaled);
        /* A rectangle in its place tells its edges and its opacity. */
        xmlNode *group =
            add_mapping(place.group, (SvgMapping){box.width, box.height, box.x, box.y});
        xmlNode *rectangle = xmlNewChild(group, NULL, BAD_CAST "path", NULL);
        set(rectangle, "d", "M0 0H1V1H0z");
        set(rectangle, "style", "fill:#fff;stroke:none;fill-opacity:1");
        ARRAY_PUSH(&drawing->waiting, rectangle);
        cut(drawing, above.layer, frame.layer, false);
        merge_down(above, place);
    }
    SDL_FreeSurface(image);
    return fits;
}

/* A <symbol> takes its size from the <use>, and an inner <svg> from itself. */
static void draw_viewport(Drawing *drawing, xmlNode *element, const xmlNode *sized, Place place)
{
    SvgBox box = {.width = drawing->view.width, .height = drawing->view.height}, view;
    if (!svg_box(element, &box) || !svg_box(sized, &box))
        leave_out(drawing, element->name);
    box.x = box.y = 0;
    if (svg_view_box(element, &view))
        place.group = add_mapping(place.group, svg_fit(element, view, box));
    draw_children(drawing, element, place);
}

static void draw_use(Drawing *drawing, xmlNode *use, Place place)
{
    xmlNode *used = find(drawing, svg_attribute(use, "href"));
    if (!used) {
        leave_out(drawing, use->name);
    } else if (is(used, " symbol ")) {
        place.group = add_copy(drawing, place.group, used);
        draw_viewport(drawing, used, use, place);
    } else {
        draw(drawing, used, place);
    }
}

/* `place.group` is the element's copy. */
static void draw_content(Drawing *drawing, xmlNode *element, Place place)
{
    xmlNode *copy = place.group;
    if (!is(element, " g a switch svg use image ")) {
        bool has_holes = has_value(copy, "clip-rule", "evenodd");
        if (place.clips)
            set(copy, "style",
                has_holes ? "fill:#fff;stroke:none;opacity:1;fill-opacity:1;fill-rule:evenodd"
                          : "fill:#fff;stroke:none;opacity:1;fill-opacity:1;fill-rule:nonzero");
        xmlNodeSetName(copy, element->name);
        ARRAY_PUSH(&drawing->waiting, copy);
    } else if (is(element, " use ")) {
        draw_use(drawing, element, place);
    } else if (is(element, " svg ")) {
        draw_viewport(drawing, element, element, place);
    } else if (!is(element, " image ")) {
        draw_children(drawing, element, place);
    } else if (!draw_image(drawing, element, place)) {
        leave_out(drawing, element->name);
    }
}

static void note_effects(Drawing *drawing, const xmlNode *copy)
{
    static const char *const names[] = {"fill",         "stroke",     "filter",    "marker",
                                        "marker-start", "marker-mid", "marker-end"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const xmlNode *effect = find(drawing, property(copy, names[i]));
        if (effect && is(effect, " pattern filter marker meshgradient "))
            leave_out(drawing, effect->name);
    }
}

static void draw(Drawing *drawing, xmlNode *element, Place place)
{
    bool is_known =
        is(element, " g a switch svg use image path rect circle ellipse line polyline polygon ");
    drawing->work += WORK_OF_AN_ELEMENT;
    bool is_too_much =
        ++place.depth > DEPTH_LIMIT || drawing->layers > LAYER_LIMIT || drawing->work > WORK_LIMIT;
    bool is_text = is(element, " text flowRoot ") && element->children;
    if (is_text || (is_known && is_too_much))
        leave_out(drawing, element->name);
    if (!is_known || is_too_much)
        return;
    /* A clip path shares the element's transform, and not its style. */
    place.group = add_group(place.group, "transform", svg_attribute(element, "transform"));
    SvgBox box = {0};
    if (is(element, " use svg ") && svg_box(element, &box) && (box.x != 0 || box.y != 0))
        place.group = add_mapping(place.group, (SvgMapping){1, 1, box.x, box.y});
    xmlNode *copy = add_copy(drawing, place.group, element);
    xmlUnsetProp(copy, BAD_CAST "transform");
    if (has_value(copy, "display", "none") || has_value(copy, "visibility", "hidden"))
        return;
    note_effects(drawing, copy);
    check_color(drawing, property(copy, "fill"));
    check_color(drawing, property(copy, "stroke"));
    xmlNode *clip = find(drawing, property(copy, "clip-path"));
    xmlNode *mask = find(drawing, property(copy, "mask"));
    Place inner = clip || mask ? on_new_layer(drawing, place) : place;
    inner.group = copy;
    draw_content(drawing, element, inner);
    inner.group = place.group;
    if (clip)
        apply_stencil(drawing, clip, inner);
    if (mask)
        apply_stencil(drawing, mask, inner);
    if (clip || mask) {
        flush(drawing, inner.layer);
        merge_down(inner, place);
    }
}

static void gather_ids_and_css(Drawing *drawing, xmlNode *element)
{
    xmlHashAddEntry(drawing->ids, BAD_CAST svg_attribute(element, "id"), element);
    for (xmlNode *child = element->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE)
            gather_ids_and_css(drawing, child);
        else if (is(element, " style ") && child->content)
            text_add(&drawing->css, (const char *)child->content);
    }
}

static void stage_gradients(Drawing *drawing, xmlNode *element, xmlNode *parent)
{
    if (is(element, " linearGradient radialGradient stop ") && drawing->work < WORK_LIMIT) {
        parent = add_copy(drawing, parent, element);
        xmlNodeSetName(parent, element->name);
        check_color(drawing, property(parent, "stop-color"));
        if (*svg_attribute(element, "href"))
            set(parent, "xlink:href", svg_attribute(element, "href"));
    }
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child))
        stage_gradients(drawing, child, parent);
}

static SDL_Surface *draw_root(Drawing *drawing, xmlNode *root)
{
    gather_ids_and_css(drawing, root);
    xmlNode *holder = xmlNewDocNode(root->doc, NULL, BAD_CAST "stage", NULL);
    drawing->stage = add_copy(drawing, holder, root);
    xmlNodeSetName(drawing->stage, root->name);
    if (!svg_view_box(root, &drawing->view))
        svg_box(root, &drawing->view);
    stage_gradients(drawing, root, drawing->stage);
    SDL_Surface *layer = draw_stage(drawing); /* nothing yet, but in the right shape */
    if (layer) {
        draw_children(drawing, root, (Place){.group = drawing->stage, .layer = layer});
        flush(drawing, layer);
    }
    xmlFreeNode(holder);
    return layer;
}

/* One that is not XML, or that has no size but its shapes', is left to SDL_image. */
static SDL_Surface *draw_document(const char *svg, int size, char **undrawn)
{
    xmlInitParser();
    xmlDoc *document = xmlReadMemory(svg, (int)strlen(svg), NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    xmlNode *root = xmlDocGetRootElement(document);
    Drawing drawing = {.ids = xmlHashCreate(0), .size = size};
    SDL_Surface *drawn = root ? draw_root(&drawing, root) : NULL;
    static const char *const tags[] = {"use",  "image",  "clipPath", "mask",
                                       "text", "filter", "pattern"};
    for (int i = 0; !drawn && i < COUNT_OF(tags); i++) {
        char *tag = string_format("<%s", tags[i]);
        if (strstr(svg, tag))
            leave_out(&drawing, tags[i]);
        free(tag);
    }
    if (undrawn && drawing.undrawn.length)
        *undrawn = text_take(&drawing.undrawn);
    text_free(&drawing.undrawn);
    text_free(&drawing.css);
    ARRAY_FREE(&drawing.waiting);
    xmlHashFree(drawing.ids, NULL);
    xmlFreeDoc(document);
    return drawn;
}

static bool is_plain(const char *svg)
{
    static const char *const signs[] = {"<use",    "<image",  "<clipPath", "<mask",
                                        "<symbol", "<style",  "<text",     "<pattern",
                                        "<marker", "<filter", "<flowRoot", "hidden"};
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (strstr(svg, signs[i]))
            return false;
    const char *root = strstr(svg, "<svg");
    return !root || !strstr(root + 1, "<svg");
}

SDL_Surface *svg_draw(const char *svg, int size)
{
    SDL_Surface *drawn = is_plain(svg) ? NULL : draw_document(svg, size, NULL);
    return drawn ? drawn : draw_plain(svg, size);
}

char *svg_undrawn(const char *svg)
{
    enum { TRIAL_SIZE = 16 };
    char *undrawn = NULL;
    SDL_FreeSurface(draw_document(svg, TRIAL_SIZE, &undrawn));
    return undrawn;
}
