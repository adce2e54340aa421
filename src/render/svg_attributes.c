#include "render/svg_attributes.h"

#include <SDL.h>

static const char spaces[] = " \t\r\n";

const char *svg_attribute(const xmlNode *element, const char *name)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
        if (string_equals((const char *)attribute->name, name) && attribute->children)
            return string_or((const char *)attribute->children->content, "");
    return "";
}

static int read_numbers(const char *text, double *numbers, int most)
{
    int count = 0;
    for (char *end; count < most; text = end, count++) {
        text += strspn(text, ", \t\r\n");
        double number = SDL_strtod(text, &end);
        if (end == text)
            break;
        numbers[count] = number;
    }
    return count;
}

static bool read_length(const xmlNode *element, const char *name, double *length)
{
    const char *text = svg_attribute(element, name);
    if (!string_equals(text, "100%"))
        read_numbers(text, length, 1);
    return string_equals(text, "100%") || slice_has_only(slice_of(text), "0123456789.+-e px");
}

bool svg_box(const xmlNode *element, SvgBox *box)
{
    return read_length(element, "x", &box->x) && read_length(element, "y", &box->y) &&
           read_length(element, "width", &box->width) &&
           read_length(element, "height", &box->height);
}

bool svg_view_box(const xmlNode *element, SvgBox *box)
{
    double n[4];
    if (read_numbers(svg_attribute(element, "viewBox"), n, 4) < 4 || n[2] <= 0 || n[3] <= 0)
        return false;
    *box = (SvgBox){n[0], n[1], n[2], n[3]};
    return true;
}

SvgMapping svg_fit(const xmlNode *element, SvgBox view, SvgBox box)
{
    const char *how = svg_attribute(element, "preserveAspectRatio");
    double x = box.width / view.width, y = box.height / view.height;
    if (!strstr(how, "none"))
        x = y = strstr(how, "slice") ? MAX(x, y) : MIN(x, y);
    double across = strstr(how, "xMin") ? 0 : strstr(how, "xMax") ? 1 : 0.5;
    double down = strstr(how, "YMin") ? 0 : strstr(how, "YMax") ? 1 : 0.5;
    return (SvgMapping){x, y, box.x - view.x * x + (box.width - view.width * x) * across,
                        box.y - view.y * y + (box.height - view.height * y) * down};
}

SvgBox svg_map(SvgMapping mapping, SvgBox box)
{
    return (SvgBox){box.x * mapping.scale_x + mapping.shift_x,
                    box.y * mapping.scale_y + mapping.shift_y, box.width * mapping.scale_x,
                    box.height * mapping.scale_y};
}

bool svg_transform(const xmlNode *element, SvgBox *box)
{
    SvgBox unit = {.width = 1, .height = 1}; /* where all the steps so far put the unit square */
    const char *step = svg_attribute(element, "transform");
    for (const char *open; (open = strchr(step, '(')); step = open + strcspn(open, ")")) {
        Slice name = slice_of(step + strspn(step, "), \t\r\n"));
        double n[6] = {0};
        int count = read_numbers(open + 1, n, 6);
        SvgBox next = {.width = n[0], .height = n[count > 1]};
        if (slice_starts_with(name, "translate"))
            next = (SvgBox){n[0], n[1], 1, 1};
        else if (slice_starts_with(name, "matrix") && n[1] == 0 && n[2] == 0)
            next = (SvgBox){n[4], n[5], n[0], n[3]};
        else if (!slice_starts_with(name, "scale"))
            return false;
        unit = svg_map((SvgMapping){unit.width, unit.height, unit.x, unit.y}, next);
    }
    *box = svg_map((SvgMapping){unit.width, unit.height, unit.x, unit.y}, *box);
    return true;
}

static bool has_word(const char *words, Slice word)
{
    for (size_t length; *words; words += length + strspn(words + length, spaces)) {
        length = strcspn(words, spaces);
        if (slices_equal((Slice){words, length}, word))
            return true;
    }
    return false;
}

static bool selects(Slice selector, const xmlNode *element)
{
    if (slice_starts_with(selector, "."))
        return has_word(svg_attribute(element, "class"), slice_from(selector, 1));
    if (slice_starts_with(selector, "#"))
        return has_word(svg_attribute(element, "id"), slice_from(selector, 1));
    return has_word((const char *)element->name, selector);
}

char *svg_style(const xmlNode *element, const char *css)
{
    Text style = {0};
    for (const char *rule; (rule = strchr(css, '{')); css = rule + strcspn(rule, "}")) {
        for (size_t length; css < rule; css += length) {
            css += strspn(css, "}, \t\r\n");
            length = strcspn(css, ",{");
            if (selects(slice_trim((Slice){css, length}), element))
                text_add_format(&style, "%.*s;", (int)strcspn(rule + 1, "}"), rule + 1);
        }
    }
    text_add(&style, svg_attribute(element, "style"));
    /* SDL_image would choke on a quote or a line break, which libxml2 writes as an entity. */
    for (size_t i = 0; i < style.length; i++)
        if (strchr("\"'\t\r\n", style.data[i]))
            style.data[i] = ' ';
    return text_take(&style);
}

const char *svg_property(const xmlNode *element, const char *style, const char *name)
{
    const char *value = svg_attribute(element, name);
    for (; *style; style += strcspn(style, ";")) {
        style += strspn(style, "; ");
        size_t length = strcspn(style, ": ");
        if (slices_equal((Slice){style, length}, slice_of(name)))
            value = style + length + strspn(style + length, ": ");
    }
    return value;
}

Text svg_embedded_file(const xmlNode *image)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *base64 = strstr(svg_attribute(image, "href"), ";base64,");
    Text bytes = {0};
    unsigned bits = 0, held = 0;
    for (const char *at = base64 ? strchr(base64, ',') : ""; *at; at++) {
        const char *digit = strchr(digits, *at);
        if (!digit)
            continue;
        bits = bits << 6 | (unsigned)(digit - digits);
        held += 6;
        if (held >= 8) {
            held -= 8;
            text_add_char(&bytes, (char)(bits >> held));
        }
    }
    return bytes;
}
