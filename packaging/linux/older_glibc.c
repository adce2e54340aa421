/* Debian's Expat and C++ library call these two, which came with glibc 2.36. Nothing else keeps the
 * download from Ubuntu 22.04, which has 2.35. The linker's --wrap sends the calls here. */
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>

/* They ask for a few bytes, and the kernel gives up to 256 whole. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __wrap_arc4random_buf(void *bytes, size_t count)
{
    if (getentropy(bytes, count) != 0)
        abort();
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
uint32_t __wrap_arc4random(void)
{
    uint32_t number;
    __wrap_arc4random_buf(&number, sizeof number);
    return number;
}
