/* The command line. Each command is a row in a table and a file of its own. */
#pragma once

int cli_main(int argc, char **argv);
