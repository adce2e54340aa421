#include "support/host.h"

#include "base/wide.h"
#include "support/support.h"

#include <windows.h>

void host_set_variable(const char *name, const char *value)
{
    wchar_t *wide_name = wide_from_utf8(name), *wide_value = value ? wide_from_utf8(value) : NULL;
    SetEnvironmentVariableW(wide_name, wide_value);
    free(wide_value);
    free(wide_name);
}

void host_set_profile(const char *folder)
{
    host_set_variable("APPDATA", folder);
}

void host_set_read_only(const char *path, bool read_only)
{
    require(SetFileAttributesW(later(wide_from_path(path)),
                               read_only ? FILE_ATTRIBUTE_READONLY : FILE_ATTRIBUTE_NORMAL));
}

void host_make_pipe(const char *path)
{
    (void)path;
    skip_because("a folder on Windows cannot hold a pipe");
}

void host_make_link(const char *path, const char *target)
{
    (void)path;
    (void)target;
    skip_because("making a link on Windows takes a privilege");
}

/* The linker sends the game's call through this pointer, in place of the one that is imported. */
// NOLINTBEGIN(bugprone-reserved-identifier)
typedef uintptr_t BeginThread(void *, unsigned, unsigned (*)(void *), void *, unsigned, unsigned *);
extern BeginThread *__real___imp__beginthreadex;
static bool threads_forbidden;

static uintptr_t begin_thread(void *security, unsigned stack, unsigned (*run)(void *),
                              void *argument, unsigned flags, unsigned *id)
{
    if (threads_forbidden)
        return 0;
    return __real___imp__beginthreadex(security, stack, run, argument, flags, id);
}

BeginThread *__wrap___imp__beginthreadex = begin_thread;
// NOLINTEND(bugprone-reserved-identifier)

void host_forbid_threads(void)
{
    threads_forbidden = true;
}

static bool change_folder(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    bool changed = SetCurrentDirectoryW(wide);
    free(wide);
    return changed;
}

/* Its name is in no one code page, as a user's may be. */
char *host_enter_home(void)
{
    char *home =
        string_format("%s/boxman-测试 é-%08x", system_variable("TEMP"), (unsigned)system_entropy());
    if (!system_make_folder(home, true) || !change_folder(home)) {
        free(home);
        return NULL;
    }
    string_take(&home, system_absolute_path(home));
    host_set_variable("USERPROFILE", home);
    char *hidden = path_join(home, ".AppData");
    host_set_profile(hidden);
    free(hidden);
    return home;
}

static bool remove_tree(const char *path)
{
    char *pattern = path_join(path, "*");
    wchar_t *wide_pattern = wide_from_path(pattern), *wide = wide_from_path(path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_pattern, &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        char *name = wide_to_utf8(entry.cFileName), *member = path_join(path, name);
        if (!string_equals(name, ".") && !string_equals(name, ".."))
            remove_tree(member);
        free(member);
        free(name);
    }
    FindClose(search);
    SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    free(wide);
    free(wide_pattern);
    free(pattern);
    return system_remove_file(path);
}

bool host_leave_home(const char *home)
{
    return change_folder("/") && remove_tree(home);
}
