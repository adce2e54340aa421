/* XML as a stream of elements and text. It opens no other file, whatever the document names. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *name;
    int line;
    const unsigned char **attributes; /* read them with xml_attribute */
    int attribute_count;
} XmlElement;

typedef struct {
    void (*begin)(void *context, const XmlElement *element);
    void (*text)(void *context, Slice text);
    bool (*end)(void *context, const char *name, Error *error); /* false ends the reading */
} XmlHandlers;

/* The text is UTF-8, whatever it declares, and ends with a NUL. An error names its line. */
bool xml_read(Slice text, const XmlHandlers *handlers, void *context, Error *error);

char *xml_declared_encoding(Slice bytes); /* NULL if they declare none that is known */

Slice xml_attribute(const XmlElement *element, const char *name); /* empty if it has none */
