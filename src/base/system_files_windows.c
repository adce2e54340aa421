#include "base/system_files.h"

#include "base/wide.h"

#include <ctype.h>
#include <errno.h>
#include <windows.h>

/* A virus scanner or an indexer opens each file that changes, and for a moment it cannot be renamed
 * or deleted. A save waits longer for that than tidying up does. */
enum { SAVE_PATIENCE_MS = 2000, TIDY_PATIENCE_MS = 250, RETRY_MS = 10 };

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static int errno_of(DWORD cause)
{
    static const struct {
        DWORD cause;
        int number;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_NOT_READY, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_USER_MAPPED_FILE, EBUSY},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_INVALID_NAME, EINVAL},
        {ERROR_BAD_PATHNAME, EINVAL},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    };
    for (int i = 0; i < COUNT_OF(causes); i++)
        if (causes[i].cause == cause)
            return causes[i].number;
    return EIO;
}

/* Passes on the result of a call to Windows, with the cause of a failure in errno. */
static bool succeeded(bool result)
{
    if (!result)
        errno = errno_of(GetLastError());
    return result;
}

/* NULL if it cannot be opened. It stands in no other program's way. */
static HANDLE open_file(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
    wchar_t *wide = wide_from_path(path);
    HANDLE file = CreateFileW(wide, access, SHARE_ALL, NULL, disposition, flags, NULL);
    bool opened = succeeded(file != INVALID_HANDLE_VALUE);
    free(wide);
    return opened ? file : NULL;
}

static HANDLE open_to_ask(const char *path)
{
    return open_file(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileInfo system_file_info(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (!file)
        return (FileInfo){0};
    BY_HANDLE_FILE_INFORMATION status;
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    if (!on_disk)
        return (FileInfo){.exists = true};
    bool is_folder = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    uint64_t time =
        joined(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime);
    uint64_t size = joined(status.nFileSizeHigh, status.nFileSizeLow);
    uint64_t number = joined(status.nFileIndexHigh, status.nFileIndexLow);
    /* On a folder the read-only mark means only that Explorer has customised it. */
    return (FileInfo){.identity = {status.dwVolumeSerialNumber, number},
                      .exists = true,
                      .is_folder = is_folder,
                      .is_regular = !is_folder,
                      .read_only = !is_folder && status.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
                      .size = size,
                      .stamp = (time * 31 + size) * 31 + number};
}

static bool list_folder(const char *path, bool with_hidden, Strings *names)
{
    FileInfo info = system_file_info(path);
    if (!info.is_folder) {
        errno = info.exists ? ENOTDIR : errno;
        return false;
    }
    char *pattern = string_format("%s/*", path);
    wchar_t *wide = wide_from_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    /* The root of an empty drive has not even a "." to find. */
    bool listed =
        succeeded(search != INVALID_HANDLE_VALUE || GetLastError() == ERROR_FILE_NOT_FOUND);
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return listed;
    do {
        bool is_hidden =
            entry.cFileName[0] == L'.' || entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN;
        bool is_member = wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0;
        if (is_member && (with_hidden || !is_hidden))
            ARRAY_PUSH(names, wide_to_utf8(entry.cFileName));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    strings_sort(names);
    return true;
}

bool system_list_folder(const char *path, Strings *names)
{
    return list_folder(path, false, names);
}

bool system_make_folder(const char *path, bool is_private)
{
    (void)is_private; /* it inherits that from the user's folder */
    wchar_t *wide = wide_from_path(path);
    bool made = succeeded(CreateDirectoryW(wide, NULL) || GetLastError() == ERROR_ALREADY_EXISTS);
    free(wide);
    return made;
}

static bool write_and_close(HANDLE file, Slice bytes, bool sync)
{
    enum { LARGEST_WRITE = 1 << 24 };
    if (!file)
        return false;
    bool whole = true;
    while (whole && bytes.length) {
        DWORD written = 0;
        whole = succeeded(
            WriteFile(file, bytes.data, (DWORD)MIN(bytes.length, LARGEST_WRITE), &written, NULL));
        bytes = slice_from(bytes, written);
    }
    if (whole && sync)
        whole = succeeded(FlushFileBuffers(file));
    CloseHandle(file);
    return whole;
}

/* MoveFileExW() refuses to replace a file that anyone has open. On NTFS, from Windows 10 on, this
 * does so if they have allowed its deletion, as scanners and our other windows do. */
static bool move_over_open_file(const char *from, const wchar_t *to)
{
    /* From Windows' headers of 2016, which MinGW has only in part. */
    enum { FILE_RENAME_INFO_EX = 22, REPLACE_IF_EXISTS = 1, POSIX_SEMANTICS = 2 };
    HANDLE file = open_file(from, DELETE | GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_WRITE_THROUGH);
    if (!file)
        return false;
    DWORD flags = REPLACE_IF_EXISTS | POSIX_SEMANTICS;
    DWORD length = (DWORD)(wcslen(to) * sizeof *to),
          size = (DWORD)sizeof(FILE_RENAME_INFO) + length;
    FILE_RENAME_INFO *request = alloc_zeroed(1, size);
    memcpy(request, &flags, sizeof flags);
    request->FileNameLength = length;
    memcpy((char *)request + offsetof(FILE_RENAME_INFO, FileName), to, length);
    bool moved = SetFileInformationByHandle(file, (FILE_INFO_BY_HANDLE_CLASS)FILE_RENAME_INFO_EX,
                                            request, size);
    free(request);
    CloseHandle(file);
    return moved;
}

static bool try_move(const char *from, const char *to)
{
    wchar_t *old = wide_from_path(from), *new = wide_from_path(to);
    bool moved =
        succeeded(MoveFileExW(old, new, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    int cause = errno;
    if (!moved && cause == EACCES)
        moved = move_over_open_file(from, new);
    free(new);
    free(old);
    errno = cause;
    return moved;
}

static bool try_remove(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    bool is_folder = system_file_info(path).is_folder;
    bool removed = succeeded(is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    free(wide);
    return removed;
}

/* After a failure that may pass, waits a little and returns true, until the deadline. */
static bool wait_to_retry(ULONGLONG deadline)
{
    if ((errno != EBUSY && errno != EACCES) || GetTickCount64() >= deadline)
        return false;
    Sleep(RETRY_MS);
    return true;
}

static bool move_patiently(const char *from, const char *to, unsigned patience_ms)
{
    ULONGLONG deadline = GetTickCount64() + patience_ms;
    while (!try_move(from, to))
        if (!wait_to_retry(deadline))
            return false;
    return true;
}

bool system_move_file(const char *from, const char *to)
{
    return move_patiently(from, to, TIDY_PATIENCE_MS);
}

bool system_remove_file(const char *path)
{
    ULONGLONG deadline = GetTickCount64() + TIDY_PATIENCE_MS;
    while (!try_remove(path))
        if (!wait_to_retry(deadline))
            return false;
    return true;
}

static const char *last_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path + system_root_length(path) && !system_is_separator(name[-1]))
        name--;
    return name;
}

bool system_replace_file(const char *path, Slice bytes)
{
    FileInfo old = system_file_info(path);
    if (old.is_folder || old.read_only) {
        errno = old.is_folder ? EISDIR : EACCES;
        return false;
    }
    if (old.exists && !old.is_regular) {
        /* NUL is a device, and so is "nul.sok", but whoever wrote that meant a file. */
        errno = EINVAL;
        return !strchr(last_name(path), '.') &&
               write_and_close(open_file(path, GENERIC_WRITE, OPEN_EXISTING, 0), bytes, false);
    }

    char *target = system_absolute_path(path); /* through a link, so that the link survives */
    char *draft = string_format("%.*s.boxman-%lu.tmp", (int)(last_name(target) - target), target,
                                GetCurrentProcessId());
    HANDLE file = open_file(draft, GENERIC_WRITE, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL);
    bool written = write_and_close(file, bytes, true);
    bool done = written && move_patiently(draft, target, SAVE_PATIENCE_MS);
    /* The folder took the draft, so what refuses is a program that has the old file open. */
    int cause = written && errno == EACCES ? EBUSY : errno;
    if (file && !done)
        system_remove_file(draft);
    free(draft);
    free(target);
    errno = cause;
    return done;
}

static bool read_until_end(HANDLE file, size_t limit, Text *bytes)
{
    char chunk[1 << 15];
    DWORD count = 1;
    while (count && bytes->length <= limit) {
        if (!ReadFile(file, chunk, sizeof chunk, &count, NULL))
            return succeeded(GetLastError() == ERROR_BROKEN_PIPE); /* which is how a pipe ends */
        text_add_bytes(bytes, chunk, count);
    }
    return true;
}

bool system_remove_tree(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    DWORD marks = GetFileAttributesW(wide);
    bool is_link = marks == INVALID_FILE_ATTRIBUTES || marks & FILE_ATTRIBUTE_REPARSE_POINT;
    if (!is_link && marks & FILE_ATTRIBUTE_READONLY)
        SetFileAttributesW(wide, marks & ~(DWORD)FILE_ATTRIBUTE_READONLY);
    free(wide);
    Strings inside = {0};
    if (!is_link && marks & FILE_ATTRIBUTE_DIRECTORY)
        list_folder(path, true, &inside);
    bool emptied = true;
    for (int i = 0; emptied && i < inside.count; i++) {
        string_take(&inside.items[i], string_format("%s/%s", path, inside.items[i]));
        emptied = system_remove_tree(inside.items[i]);
    }
    strings_free(&inside);
    return emptied && system_remove_file(path);
}

bool system_read_file(const char *path, size_t limit, Text *bytes)
{
    text_add(bytes, "");
    if (!path)
        return read_until_end(GetStdHandle(STD_INPUT_HANDLE), limit, bytes);
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN);
    if (!file) {
        int cause = errno;
        errno = system_file_info(path).is_folder ? EISDIR : cause;
        return false;
    }
    bool whole = read_until_end(file, limit, bytes);
    CloseHandle(file);
    return whole;
}

bool system_is_separator(char c)
{
    return c == '/' || c == '\\';
}

size_t system_root_length(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':')
        return strlen("C:") + system_is_separator(path[2]);
    if (!system_is_separator(path[0]) || !system_is_separator(path[1]))
        return system_is_separator(path[0]);
    size_t length = strlen("//");
    for (int names = 0; names < 2; names++) { /* the server's and the share's */
        length += strcspn(path + length, "/\\");
        length += path[length] != '\0';
    }
    return length;
}

char *system_absolute_path(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (!file)
        return string_copy(path);
    DWORD length = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, length + 1);
    GetFinalPathNameByHandleW(file, wide, length + 1, 0);
    CloseHandle(file);
    if (!*wide) { /* some drivers of RAM disks and shared folders cannot say */
        free(wide);
        wide = wide_from_path(path);
    }
    char *absolute = wide_to_path(wide);
    free(wide);
    return absolute;
}

/* The shell reads an escape as a byte of the ANSI code page, so other scripts stay as they are. */
char *system_file_url(const char *path)
{
    Text url = {0};
    text_add(&url, system_is_separator(*path) ? "file:" : "file:///");
    for (const unsigned char *c = (const unsigned char *)path; *c; c++) {
        if (*c == '\\')
            text_add_char(&url, '/');
        else if (*c > SCHAR_MAX || isalnum(*c) || strchr("/:.-_", *c))
            text_add_char(&url, (char)*c);
        else
            text_add_format(&url, "%%%02X", *c);
    }
    return text_take(&url);
}

char *system_native_path(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    char *native = wide_to_utf8(wide);
    free(wide);
    return native;
}

Strings system_drives(void)
{
    Strings drives = {0};
    DWORD present = GetLogicalDrives();
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (present >> (letter - 'A') & 1)
            ARRAY_PUSH(&drives, string_format("%c:/", letter));
    return drives;
}

struct FileLock {
    HANDLE file;
};

/* A lock on a byte, because opening it unshared would fail whenever a scanner had it open. */
FileLock *system_lock_file(const char *path)
{
    HANDLE file = open_file(path, GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
    if (!file)
        return NULL;
    if (!succeeded(LockFile(file, 0, 0, 1, 0))) {
        errno = errno == EBUSY ? EWOULDBLOCK : errno;
        CloseHandle(file);
        return NULL;
    }
    FileLock *lock = NEW(FileLock);
    lock->file = file;
    return lock;
}

void system_unlock_file(FileLock *lock)
{
    if (!lock)
        return;
    UnlockFile(lock->file, 0, 0, 1, 0); /* closing alone releases it only in Windows' own time */
    CloseHandle(lock->file);
    free(lock);
}
