/* Linked into C and C++ programs. Where each read is answered, they buffer as on a terminal, so that a
   prompt is out before the read that follows it. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void buffer_as_on_a_terminal(void) {
    if (getenv("FAIRMARK_TERMINAL")) {
#ifdef _WIN32
        /* Windows takes buffering by lines for full buffering. */
        setvbuf(stdout, NULL, _IONBF, 0);
#else
        setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
        setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
    }
}
