/* libxml2 learns of entities only from find_entity, which knows none outside the file and counts
 * what each one adds. That holds the limit at the same place in every version of the library. */
#include "formats/slc/slc_xml.h"

#include <libxml/SAX2.h>
#include <libxml/entities.h>
#include <libxml/globals.h>
#include <libxml/parser.h>

enum { DEPTH_LIMIT = 32, ENTITY_ALLOWANCE = 1 << 20, ENTITY_GROWTH_LIMIT = 4 };
enum { ATTRIBUTE_LIMIT = 5000 };
enum { REFERENCE_COST = 20 }; /* in bytes, as libxml2 counts it: a short entity is not free */

/* How libxml2 lays out each attribute. */
enum { ATTRIBUTE_NAME, ATTRIBUTE_PREFIX, ATTRIBUTE_URI, VALUE_START, VALUE_END, ATTRIBUTE_FIELDS };

#if LIBXML_VERSION >= 21200
typedef const xmlError Complaint;
#else
typedef xmlError Complaint;
#endif

typedef struct {
    const XmlHandlers *handlers;
    void *context;
    xmlParserCtxt *parser;
    Slice unread;
    size_t bytes_read, bytes_expanded;
    int depth, line, skipped_lines;
    int quotes; /* in the tag that is being fed */
    xmlDoc *entities;
    xmlEntity *nothing, *no_declarations;
    char *declared_encoding;
    bool has_unread_dtd, failed;
    Error error;
} Stream;

/* Inside an entity libxml2 counts from 1 again, so the line is never moved back. */
static void note_line(Stream *stream)
{
    int line = xmlSAX2GetLineNumber(stream->parser) + stream->skipped_lines;
    if (!stream->failed)
        stream->line = MAX(stream->line, line);
}

/* libxml2 2.9 compares each attribute of a tag with every other before it tells us of any. */
static void limit_attributes(Stream *stream, Slice bytes)
{
    for (size_t i = 0; i < bytes.length; i++) {
        if (bytes.data[i] == '<')
            stream->quotes = 0;
        else if (bytes.data[i] == '"' || bytes.data[i] == '\'')
            stream->quotes++;
    }
    if (!stream->failed && stream->quotes > 2 * ATTRIBUTE_LIMIT) {
        error_set(&stream->error, _("an XML tag has more than the limit of %d attributes"),
                  ATTRIBUTE_LIMIT);
        stream->failed = true;
    }
}

/* A failed stream ends here, because xmlStopParser frees input that callbacks still point into. */
static int feed(void *context, char *buffer, int room)
{
    Stream *stream = context;
    size_t length = stream->failed ? 0 : MIN(stream->unread.length, (size_t)room);
    memcpy(buffer, stream->unread.data, length);
    limit_attributes(stream, (Slice){.data = buffer, .length = length});
    stream->unread = slice_from(stream->unread, length);
    stream->bytes_read += length;
    return (int)length;
}

static void refuse_expansion(Stream *stream)
{
    note_line(stream);
    error_set(&stream->error, _("XML entities expand past the limit of %d times the file"),
              ENTITY_GROWTH_LIMIT);
    stream->failed = true;
}

static void complain(void *context, Complaint *complaint)
{
    Stream *stream = context;
    if (stream->failed || complaint->level != XML_ERR_FATAL)
        return;
    note_line(stream);
    const char *message = string_or(complaint->message, "?");
    /* Recent versions have a limit of their own, close to ours, and no one code for it. */
    if (strstr(message, "entity amplification")) {
        refuse_expansion(stream);
        return;
    }
    error_set(&stream->error, _("the XML is broken (%.*s)"), (int)strcspn(message, "\n"), message);
    stream->failed = true;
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
    Stream *stream = context;
    if (stream->failed)
        return;
    /* The parser is at the tag's end; the tag began where the last event ended. */
    XmlElement element = {.name = own_name(name, prefix),
                          .line = stream->line,
                          .attributes = attributes,
                          .attribute_count = attribute_count};
    note_line(stream);
    stream->depth++;
    if (stream->depth > DEPTH_LIMIT) {
        error_set(&stream->error, _("groups are nested past the limit of %d"), DEPTH_LIMIT);
        stream->failed = true;
        return;
    }
    stream->failed = !stream->handlers->begin(stream->context, &element, &stream->error);
}

static void end_element(void *context, const xmlChar *name, const xmlChar *prefix,
                        const xmlChar *uri)
{
    (void)uri;
    Stream *stream = context;
    if (stream->failed)
        return;
    note_line(stream);
    stream->depth--;
    stream->failed =
        !stream->handlers->end(stream->context, own_name(name, prefix), &stream->error);
}

static void add_text(void *context, const xmlChar *characters, int length)
{
    Stream *stream = context;
    if (stream->failed)
        return;
    note_line(stream);
    stream->quotes = 0;
    Slice text = {.data = (const char *)characters, .length = (size_t)length};
    stream->failed = !stream->handlers->text(stream->context, text, &stream->error);
}

static void pass_comment(void *context, const xmlChar *comment)
{
    (void)comment;
    note_line(context);
}

static void note_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                         const xmlChar *system_id)
{
    (void)name, (void)public_id;
    Stream *stream = context;
    stream->has_unread_dtd = system_id != NULL;
}

/* An entity that names another file stands for no text. */
static void declare_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                           const xmlChar *system_id, xmlChar *content)
{
    (void)public_id, (void)system_id;
    Stream *stream = context;
    if (type != XML_INTERNAL_PARAMETER_ENTITY && type != XML_EXTERNAL_PARAMETER_ENTITY)
        xmlAddDocEntity(stream->entities, name, XML_INTERNAL_GENERAL_ENTITY, NULL, NULL,
                        type == XML_INTERNAL_GENERAL_ENTITY ? content : BAD_CAST "");
}

static xmlEntity *find_entity(void *context, const xmlChar *name)
{
    Stream *stream = context;
    xmlEntity *entity = xmlGetDocEntity(stream->entities, name);
    if (entity) {
        stream->bytes_expanded += (size_t)entity->length + REFERENCE_COST;
    } else if (stream->has_unread_dtd) {
        /* Many files name a DTD, which may be where this entity is. */
        add_text(stream, BAD_CAST(xmlStrEqual(name, BAD_CAST "nbsp") ? " " : "?"), 1);
        entity = stream->nothing;
    }
    size_t total = stream->bytes_read + stream->bytes_expanded;
    if (!stream->failed && total > MAX(ENTITY_ALLOWANCE, ENTITY_GROWTH_LIMIT * stream->bytes_read))
        refuse_expansion(stream);
    return stream->failed ? NULL : entity;
}

static xmlEntity *find_parameter_entity(void *context, const xmlChar *name)
{
    (void)name;
    Stream *stream = context;
    stream->has_unread_dtd = true;
    return stream->no_declarations;
}

static const xmlChar *declared_encoding(xmlParserCtxt *parser)
{
#if LIBXML_VERSION >= 21400
    return xmlCtxtGetDeclaredEncoding(parser);
#else
    return parser->encoding || !parser->input ? parser->encoding : parser->input->encoding;
#endif
}

static void parse(Stream *stream, int options)
{
    xmlSAXHandler callbacks = {.initialized = XML_SAX2_MAGIC,
                               .startElementNs = begin_element,
                               .endElementNs = end_element,
                               .characters = add_text,
                               .ignorableWhitespace = add_text,
                               .cdataBlock = add_text,
                               .comment = pass_comment,
                               .internalSubset = note_doctype,
                               .entityDecl = declare_entity,
                               .getEntity = find_entity,
                               .getParameterEntity = find_parameter_entity};
    stream->parser =
        xmlCreateIOParserCtxt(&callbacks, stream, feed, NULL, stream, XML_CHAR_ENCODING_NONE);
    /* HUGE leaves the limits to us, and NOENT puts an entity's text in its place. */
    xmlCtxtUseOptions(stream->parser, options | XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOENT);
    xmlSetStructuredErrorFunc(stream, complain); /* for this thread, in place of printing */
    xmlParseDocument(stream->parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
    stream->declared_encoding = string_copy((const char *)declared_encoding(stream->parser));
    xmlFreeDoc(stream->parser->myDoc);
    xmlFreeParserCtxt(stream->parser);
}

static void read_document(Stream *stream, Slice text, int options)
{
    stream->unread = slice_trim(text);
    for (const char *c = text.data; c < stream->unread.data; c++)
        stream->skipped_lines += *c == '\n';
    stream->line = stream->skipped_lines + 1;

    xmlInitParser();
    stream->entities = xmlNewDoc(NULL);
    xmlCreateIntSubset(stream->entities, BAD_CAST "entities", NULL, NULL);
    /* No document can spell this name. */
    stream->nothing = xmlAddDocEntity(stream->entities, BAD_CAST "#", XML_INTERNAL_GENERAL_ENTITY,
                                      NULL, NULL, BAD_CAST "");
    stream->no_declarations = xmlAddDocEntity(
        stream->entities, BAD_CAST "#", XML_INTERNAL_PARAMETER_ENTITY, NULL, NULL, BAD_CAST " ");
    parse(stream, options);
    xmlFreeDoc(stream->entities);
}

char *xml_read_bytes(Slice bytes, const XmlHandlers *handlers, void *context)
{
    Stream stream = {.handlers = handlers, .context = context};
    read_document(&stream, bytes, 0);
    if (stream.failed)
        string_set(&stream.declared_encoding, NULL);
    return stream.declared_encoding;
}

bool xml_read(Slice text, const XmlHandlers *handlers, void *context, Error *error)
{
    Stream stream = {.handlers = handlers, .context = context};
    read_document(&stream, text, XML_PARSE_IGNORE_ENC);
    free(stream.declared_encoding);
    if (stream.failed)
        return error_set(error, _("line %d: %s"), stream.line, stream.error.message);
    return true;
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
