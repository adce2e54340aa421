# The folders of src/, lowest first. libraries.cmake makes a library of each row, and
# check_includes.cmake fails the build when the source strays from it. A row may also name one
# header with its source, as solver/query does, which is public yet lies under the whole solver.
#
#   USES    the rows that it may include, and with them all that they may
#   BUT     rows that are taken away again
#   LINKS   other people's libraries
#   SDL     it may include SDL, and so may the rows that use it
#   APART   each x.c and x.h, with the subfolder x/, includes nothing else of the row

folder(base                                       LINKS PkgConfig::UNICODE ${SYSTEM_LIBRARIES})
folder(core             USES base)
folder(formats          USES core                 LINKS PkgConfig::FORMATS PkgConfig::JSON Iconv::Iconv)
folder(arcade           USES core)
folder(solver/query     USES core)
folder(solver/board     USES solver/query)
folder(solver/deadlock  USES solver/board)
folder(solver/guide     USES solver/deadlock)
folder(solver/search    USES solver/guide)
folder(solver           USES solver/search)
folder(generator        USES solver formats       BUT solver/board solver/deadlock solver/guide solver/search)
folder(profile          USES formats arcade       LINKS PkgConfig::SQLITE)
folder(edit             USES profile)
folder(play             USES edit generator)
folder(render           USES formats              LINKS PkgConfig::DRAWING SDL)
folder(ui/platform      USES render               LINKS PkgConfig::MIXER x11_if_found)
folder(ui/kit           USES ui/platform          BUT formats)
folder(ui/shell         USES ui/kit play)
folder(ui/parts         USES ui/shell)
folder(ui/screens       USES ui/parts             APART)
folder(ui/main          USES ui/screens)
folder(cli              USES ui/main              LINKS PkgConfig::JSON)
