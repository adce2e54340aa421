/* libxml2's SAX parser, which builds no tree, with its own limits on depth, length and entities.
 * It learns of entities only from find_entity(), which knows none outside the file. Version 2.9
 * has two gaps that are closed here: it lets one long entity be used without end, and it takes
 * minutes over a tag with very many attributes. */
#include "formats/slc/slc_xml.h"

#include "base/files.h"

#include <libxml/SAX2.h>
#include <libxml/entities.h>
#include <libxml/globals.h>
#include <libxml/parser.h>

enum { ATTRIBUTE_LIMIT = 5000 };

/* How libxml2 lays out each attribute. */
enum { ATTRIBUTE_NAME, ATTRIBUTE_PREFIX, ATTRIBUTE_URI, VALUE_START, VALUE_END, ATTRIBUTE_FIELDS };

typedef struct {
    const XmlHandlers *handlers;
    void *context;
    xmlParserCtxt *parser;
    Slice unread;
    size_t size;       /* of the entities that it has used so far */
    int skipped_lines; /* blank ones above the declaration, which XML does not allow */
    xmlDoc *entities;
    bool names_a_dtd;
    int failed_line; /* 0 while all is well */
    Error cause;
} XmlStream;

static int line_of(const XmlStream *stream)
{
    return MAX(xmlSAX2GetLineNumber(stream->parser), 1) + stream->skipped_lines;
}

/* A failed stream ends here, because xmlStopParser frees input that callbacks still point into. */
static int feed(void *context, char *buffer, int room)
{
    XmlStream *stream = context;
    size_t length = stream->failed_line ? 0 : MIN(stream->unread.length, (size_t)room);
    memcpy(buffer, stream->unread.data, length);
    stream->unread = slice_from(stream->unread, length);
    return (int)length;
}

static void note_fault(void *context, const xmlError *fault)
{
    XmlStream *stream = context;
    /* Recent versions would drop some unknown entities, and so cells of a row, with a warning. */
    bool is_grave = fault->level == XML_ERR_FATAL || fault->code == XML_WAR_UNDECLARED_ENTITY;
    if (stream->failed_line || !is_grave)
        return;
    const char *message = string_or(fault->message, "?");
    error_set(&stream->cause, _("the XML is broken (%.*s)"), (int)strcspn(message, "\n"), message);
    stream->failed_line = line_of(stream);
}

/* A name with a prefix belongs to another vocabulary. */
static const char *own_name(const xmlChar *name, const xmlChar *prefix)
{
    return prefix ? "" : (const char *)name;
}

static void begin_element(void *context, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                          int attribute_count, int defaulted_count, const xmlChar **attributes)
{
    (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    XmlStream *stream = context;
    XmlElement element = {.name = own_name(name, prefix),
                          .line = line_of(stream),
                          .attributes = attributes,
                          .attribute_count = attribute_count};
    stream->handlers->begin(stream->context, &element);
}

static void end_element(void *context, const xmlChar *name, const xmlChar *prefix,
                        const xmlChar *uri)
{
    (void)uri;
    XmlStream *stream = context;
    if (!stream->failed_line &&
        !stream->handlers->end(stream->context, own_name(name, prefix), &stream->cause))
        stream->failed_line = line_of(stream);
}

static void add_text(void *context, const xmlChar *characters, int length)
{
    XmlStream *stream = context;
    stream->handlers->text(stream->context, (Slice){(const char *)characters, (size_t)length});
}

static void note_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                         const xmlChar *system_id)
{
    (void)name, (void)public_id;
    ((XmlStream *)context)->names_a_dtd = system_id != NULL;
}

/* An entity that names another file stands for no text. */
static void declare_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                           const xmlChar *system_id, xmlChar *content)
{
    (void)public_id, (void)system_id;
    xmlAddDocEntity(((XmlStream *)context)->entities, name, XML_INTERNAL_GENERAL_ENTITY, NULL, NULL,
                    type == XML_INTERNAL_GENERAL_ENTITY ? content : BAD_CAST "");
}

static xmlEntity *find_entity(void *context, const xmlChar *name)
{
    enum { REFERENCE_COST = 100 }; /* in bytes: a short entity takes time too */
    XmlStream *stream = context;
    xmlEntity *entity = xmlGetDocEntity(stream->entities, name);
    /* Many files name a DTD, which is never read and may be where this entity is. */
    if (!entity && stream->names_a_dtd)
        entity = xmlAddDocEntity(stream->entities, name, XML_INTERNAL_GENERAL_ENTITY, NULL, NULL,
                                 BAD_CAST(xmlStrEqual(name, BAD_CAST "nbsp") ? " " : "?"));
    stream->size += entity ? (size_t)entity->length + REFERENCE_COST : 0;
    if (!stream->failed_line && stream->size > FILE_LIMIT) {
        file_too_large(&stream->cause);
        stream->failed_line = line_of(stream);
    }
    return stream->failed_line ? NULL : entity;
}

/* Where a tag passes the limit, or NULL. An attribute has a quote after its equals sign. */
static const char *crowded_tag(const char *text)
{
    int attributes = 0;
    for (const char *c = strpbrk(text, "<="); c; c = strpbrk(c + 1, "<=")) {
        char next = c[1 + strspn(c + 1, " \t\n")];
        attributes = *c == '<' ? 0 : attributes + (next == '"' || next == '\'');
        if (attributes > ATTRIBUTE_LIMIT)
            return c;
    }
    return NULL;
}

static void parse(XmlStream *stream)
{
    xmlSAXHandler callbacks = {.initialized = XML_SAX2_MAGIC,
                               .startElementNs = begin_element,
                               .endElementNs = end_element,
                               .characters = add_text,
                               .ignorableWhitespace = add_text,
                               .internalSubset = note_doctype,
                               .entityDecl = declare_entity,
                               .getEntity = find_entity,
                               /* Before 2.12 its second argument is not const. */
                               .serror = (xmlStructuredErrorFunc)note_fault};
    xmlInitParser();
    stream->entities = xmlNewDoc(NULL);
    xmlCreateIntSubset(stream->entities, BAD_CAST "entities", NULL, NULL);
    stream->parser =
        xmlCreateIOParserCtxt(&callbacks, stream, feed, NULL, stream, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(stream->parser, XML_PARSE_IGNORE_ENC | XML_PARSE_NONET | XML_PARSE_NOENT);
    xmlParseDocument(stream->parser);
    xmlFreeDoc(stream->parser->myDoc);
    xmlFreeParserCtxt(stream->parser);
    xmlFreeDoc(stream->entities);
}

bool xml_read(Slice text, const XmlHandlers *handlers, void *context, Error *error)
{
    XmlStream stream = {.handlers = handlers, .context = context, .unread = slice_trim(text)};
    stream.skipped_lines = slice_count(slice_until(text, stream.unread.data), '\n');
    const char *crowded = crowded_tag(text.data);
    if (crowded) {
        error_set(&stream.cause, _("an XML tag has more than the limit of %d attributes"),
                  ATTRIBUTE_LIMIT);
        stream.failed_line = 1 + slice_count(slice_until(text, crowded), '\n');
    } else {
        parse(&stream);
    }
    return !stream.failed_line ||
           error_set(error, _("line %d: %s"), stream.failed_line, stream.cause.message);
}

char *xml_declared_encoding(Slice bytes)
{
    bytes = slice_trim(bytes);
    if (!slice_starts_with_nocase(bytes, "<?xml"))
        return NULL;
    Label declaration = label("%.*s><a/>", (int)strcspn(bytes.data, ">"), bytes.data);
    xmlInitParser();
    xmlDoc *empty = xmlReadDoc(BAD_CAST declaration.text, NULL, NULL,
                               XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    const char *name = empty ? (const char *)empty->encoding : NULL;
    /* As in a browser: files that declare Latin-1 often have the curly quotes of Windows. */
    char *encoding =
        string_copy(name && string_equals_nocase(name, "ISO-8859-1") ? "WINDOWS-1252" : name);
    xmlFreeDoc(empty);
    return encoding;
}

Slice xml_attribute(const XmlElement *element, const char *name)
{
    const xmlChar **attribute = element->attributes;
    for (int i = 0; i < element->attribute_count; i++, attribute += ATTRIBUTE_FIELDS)
        if (string_equals_nocase(own_name(attribute[ATTRIBUTE_NAME], attribute[ATTRIBUTE_PREFIX]),
                                 name))
            return (Slice){.data = (const char *)attribute[VALUE_START],
                           .length = (size_t)(attribute[VALUE_END] - attribute[VALUE_START])};
    return slice_of("");
}
