#include "cli/cli.h"

#include <SDL_main.h>

int main(int argc, char **argv)
{
    return cli_main(argc, argv);
}
