#include "base/system.h"
#include "cli/cli.h"

int main(int argc, char **argv)
{
    argv = system_start(argv);
    for (argc = 0; argv[argc]; argc++)
        continue;
    return cli_main(argc, argv);
}
