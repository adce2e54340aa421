#include "support/host.h"

#include "support/support.h"

#include <ftw.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

void host_set_variable(const char *name, const char *value)
{
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

void host_set_profile(const char *folder)
{
    host_set_variable("XDG_CONFIG_HOME", later(path_join(folder, "config")));
    host_set_variable("XDG_DATA_HOME", later(path_join(folder, "data")));
}

void host_set_read_only(const char *path, bool read_only)
{
    require(chmod(path, read_only ? 0444 : 0644) == 0);
}

void host_make_pipe(const char *path)
{
    enum { PATIENCE_SECONDS = 60 };
    alarm(PATIENCE_SECONDS);
    require(mkfifo(path, S_IRWXU) == 0);
}

void host_make_link(const char *path, const char *target)
{
    require(symlink(target, path) == 0);
}

/* The default stack is made larger than the address space. */
void host_forbid_threads(void)
{
#ifdef __APPLE__
    skip_because("macOS has no default attributes for threads");
#else
    pthread_attr_t attributes;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, SIZE_MAX / 4), 0);
    assert_int_equal(pthread_setattr_default_np(&attributes), 0);
    pthread_attr_destroy(&attributes);
#endif
}

char *host_enter_home(void)
{
    char *home = path_join(string_or(getenv("TMPDIR"), "/tmp"), "boxman-test-XXXXXX");
    if (!mkdtemp(home) || chdir(home) != 0) {
        free(home);
        return NULL;
    }
    host_set_variable("HOME", home);
    host_set_variable("XDG_DATA_HOME", NULL);
    host_set_variable("XDG_CONFIG_HOME", NULL);
    return home;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place)
{
    (void)info, (void)type, (void)place;
    return remove(path);
}

bool host_leave_home(const char *home)
{
    enum { OPEN_FOLDERS = 16 };
    alarm(0);
    return chdir("/") == 0 && nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}
