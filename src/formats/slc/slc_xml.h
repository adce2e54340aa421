/* XML as a stream of elements and text. It opens no other file, whatever the document names. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *name;
    int line;
    const unsigned char **attributes; /* read them with xml_attribute */
    int attribute_count;
} XmlElement;

/* A handler that sets the error and returns false ends the reading. */
typedef struct {
    bool (*begin)(void *context, const XmlElement *element, Error *error);
    bool (*text)(void *context, Slice text, Error *error);
    bool (*end)(void *context, const char *name, Error *error);
} XmlHandlers;

/* The text is UTF-8, whatever it declares. An error names its line. */
bool xml_read(Slice text, const XmlHandlers *handlers, void *context, Error *error);

/* The bytes are in the encoding that they declare, whose name it returns. NULL if it fails. */
char *xml_read_bytes(Slice bytes, const XmlHandlers *handlers, void *context);

Slice xml_attribute(const XmlElement *element, const char *name); /* empty if it has none */
